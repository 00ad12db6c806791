#include "driver/window_driver.h"
#include "moves/moves_view.h"
#include "page/place_labels.h"
#include "pgn/comment_commands.h"
#include "support/files.h"
#include "support/games.h"
#include "support/test_runner.h"
#include "text/built_in_games.h"
#include "text/language.h"
#include "text/opening_names.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QMenuBar>
#include <QStyleOptionComboBox>
#include <QTabBar>
#include <QToolButton>
#include <QTranslator>

namespace adoube::test {

class TranslationsTest : public QObject {
    Q_OBJECT

    /// Hears every text that the program asks for, and notes those that the catalogue lacks.
    class Eavesdropper : public QTranslator {
    public:
        explicit Eavesdropper(const QString& code) {
            if (!catalogue_.load(":/translations/adoube_" + code))
                qFatal("There is no such catalogue");
            QCoreApplication::installTranslator(this);
        }

        bool isEmpty() const override { return false; }
        QString translate(const char* context, const char* text, const char* comment,
                          int count) const override {
            const QByteArray name(context);
            const bool isQts =
                name.startsWith('Q') || name == "MAC_APPLICATION_MENU" || name == "CloseButton";
            if (!isQts && *text != '\0' && catalogue_.translate(context, text, comment, count).isEmpty())
                missing << name + ": " + text;
            return {};
        }

        mutable QStringList missing;

    private:
        QTranslator catalogue_;
    };

    static void speak(WindowDriver& user, const QString& code) {
        Preferences preferences = user.settings().preferences();
        preferences.language = code;
        user.settings().setPreferences(preferences);
        user.relaunch();
    }

    static QString clippedTextOf(const QWidget& widget) {
        if ((widget.inherits("QComboBox") || widget.inherits("QPushButton")) &&
            widget.height() < widget.fontMetrics().height() + 6)
            return widget.accessibleName() + " (too low)";
        if (const auto* button = qobject_cast<const QAbstractButton*>(&widget)) {
            const auto* tool = qobject_cast<const QToolButton*>(button);
            const bool showsText = tool ? tool->toolButtonStyle() != Qt::ToolButtonIconOnly
                                        : button->inherits("QPushButton") || button->inherits("QCheckBox");
            const bool isPadded =
                tool == nullptr && button->sizePolicy().horizontalPolicy() != QSizePolicy::Ignored;
            const int needed =
                isPadded ? button->sizeHint().width() - 2
                         : button->fontMetrics().size(Qt::TextShowMnemonic, button->text()).width() + 2;
            return showsText && needed > button->width() ? button->text() : QString();
        }
        if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
            const bool fits = label->wordWrap() ? label->heightForWidth(label->width()) <= label->height() + 1
                                                : label->sizeHint().width() <= label->width() + 1;
            return fits ? QString() : label->text();
        }
        if (const auto* box = qobject_cast<const QComboBox*>(&widget)) {
            QStyleOptionComboBox option;
            option.initFrom(box);
            const QRect field =
                box->style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, box);
            return box->fontMetrics().horizontalAdvance(box->currentText()) > field.width()
                       ? box->currentText()
                       : QString();
        }
        if (const auto* list = qobject_cast<const QListWidget*>(&widget)) {
            for (const QListWidgetItem* item : list->findItems({}, Qt::MatchContains)) {
                if (list->fontMetrics().horizontalAdvance(item->text()) > list->viewport()->width() - 16)
                    return item->text();
            }
        }
        const auto* bar = qobject_cast<const QTabBar*>(&widget);
        const bool isSqueezed =
            bar != nullptr && bar->objectName() != "pages" && bar->sizeHint().width() > bar->width();
        return isSqueezed
                   ? bar->tabToolTip(bar->currentIndex()) + bar->tabText(bar->currentIndex()) + " (tabs)"
                   : QString();
    }

    /// Waits until no search is about to change a list, and a turn of the event loop moves no widget.
    static void waitForLayout(const WindowDriver& user) {
        QList<QRect> last;
        user.waitUntil([&] {
            const bool isIdle = user.window().context().pool.activeThreadCount() == 0;
            user.settle();
            QList<QRect> places;
            for (const QWidget* widget : user.front().findChildren<QWidget*>())
                places << widget->geometry();
            return std::exchange(last, places) == places && isIdle;
        });
    }

    void inspect(const WindowDriver& user, const QString& screen) {
        waitForLayout(user);
        QWidget& front = user.front();
        if (front.width() > screen_.width() || front.height() > screen_.height())
            faults_ << QString("%1 is %2x%3").arg(screen).arg(front.width()).arg(front.height());
        for (const QWidget* widget : front.findChildren<QWidget*>()) {
            if (const QString text = widget->isVisible() ? clippedTextOf(*widget) : QString();
                !text.isEmpty())
                faults_ << screen + ": " + text;
        }
        if (const QString folder = qEnvironmentVariable("ADOUBE_SCREENS"); !folder.isEmpty())
            front.grab().save(QString("%1/%2-%3-%4.png")
                                  .arg(folder, QTest::currentDataTag())
                                  .arg(++pictures_, 2, 10, QChar('0'))
                                  .arg(screen));
    }

    /// The front window, with each of its panels.
    void inspectAll(const WindowDriver& user, const QString& screen) {
        QTabBar* bar = nullptr;
        for (QTabBar* candidate : user.front().findChildren<QTabBar*>())
            bar = candidate->isVisible() && candidate->objectName() != "pages" ? candidate : bar;
        if (!bar)
            inspect(user, screen);
        for (int tab = 0; bar != nullptr && tab < bar->count(); ++tab) {
            if (bar->isTabVisible(tab)) {
                bar->setCurrentIndex(tab);
                inspect(user, screen);
            }
        }
    }

    void inspectDialog(const WindowDriver& user, Command command, const QString& screen) {
        user.action(command).trigger();
        QVERIFY2(user.waitUntil([&] { return &user.front() != &user.window(); }), qPrintable(screen));
        inspectAll(user, screen);
        qobject_cast<QDialog*>(&user.front())->reject();
        user.press(Qt::Key_Shift);
    }

    void tourPlay(const WindowDriver& user) {
        inspectAll(user, "board");
        for (const Place place : allPlaces) {
            user.press(PlaceLabel::of(place).command);
            inspect(user, "place");
        }
        user.press(Command::PlayAtOdds);
        for (QToolButton* disclosure : user.front().findChildren<QToolButton*>("disclosure"))
            disclosure->setChecked(true);
        inspect(user, "odds");
        user.press(Command::PlayFriend);
        inspect(user, "friend");
        user.press(Command::AnalysisBoard);
        for (const auto& [command, screen] : {std::pair(Command::Preferences, "preferences"),
                                              {Command::Engines, "engines"},
                                              {Command::SetUpPosition, "editor"},
                                              {Command::Manual, "manual"},
                                              {Command::Keys, "keys"},
                                              {Command::About, "about"}})
            inspectDialog(user, command, screen);
        Game game = gameAt(oddsOf(OddsKind::RookAndKnight));
        setLaws(game, {.code = LawCode::Club});
        user.page().workspace().startGame(game, {});
        user.dragMoves("e4 e5");
        inspect(user, "play");
        user.press(Command::OfferDraw);
        inspect(user, "offer");
        user.play().resign(Color::White);
        inspect(user, "result");
    }

    void tourStudy(const WindowDriver& user) {
        user.press(Command::Classics);
        user.document().step(19);
        user.press(Command::Review);
        QVERIFY(user.waitUntil([&] { return user.document().isModified(); }));
        inspectAll(user, "study");
        user.press(Command::WalkThrough);
        inspect(user, "walk");
        user.document().step(18);
        inspect(user, "moment");
        inspectDialog(user, Command::EditTags, "tags");
        user.press(Command::SearchGames);
        inspect(user, "search");
        user.press(Qt::Key_Escape);
        user.press(Command::GuessMoves);
        inspect(user, "guess");
        user.paste("1. P-K4 P-K4 2. P-Q4 PxP 3. Kt-B3");
        inspect(user, "doubts");
        user.page().workspace().startExercise(
            lessonsIn({builtInGames(":/lessons.pgn").games[0].game()}).front(), {});
        inspect(user, "lesson");
    }

    void tourTraining(const WindowDriver& user) {
        writeFile(user.path("white.pgn"), "1. e4 e5 2. Nf3 (2. Bc4) *");
        user.openFile(user.path("white.pgn"));
        user.action(Command::TrainThisFile).trigger();
        QVERIFY(user.waitUntil([&] { return user.find("coverage"); }));
        inspect(user, "repertoire");
        for (const auto& [command, screen] : {std::pair(Command::SolvePuzzles, "puzzle"),
                                              {Command::StartTimedRun, "run"},
                                              {Command::Train, "train"},
                                              {Command::ShowEndings, "endings"},
                                              {Command::ShowProgress, "progress"}}) {
            user.action(command).trigger();
            inspect(user, screen);
        }
        user.paste("8/8/4k3/8/8/4K3/4P3/8 w - - 0 1");
        inspectAll(user, "tablebase");
        const std::vector<ExerciseSet> endings = builtInEndings();
        const auto methodLength = [](const ExerciseSet& set) {
            return set.tasks.front().script.notes(NodeId::Root).after.size();
        };
        user.page().workspace().startExercise(std::ranges::max(endings, {}, methodLength), {});
        user.page().workspace().exercise()->showAnswer();
        inspect(user, "ending");
    }

    void tourManyGames(const WindowDriver& user) {
        QByteArray games;
        for (int day = 10; day < 22; ++day)
            games += QString("[White \"You\"]\n[Date \"2024.01.%1\"]\n[Result \"0-1\"]\n\n1. e4 {[%eval 0]} "
                             "e5 {[%eval 0]} 2. Ba6 {[%eval -5]} 0-1\n\n")
                         .arg(day)
                         .toUtf8();
        writeFile(user.path("games.pgn"), games);
        user.window().openCommands().open(user.path("games.pgn"));
        QVERIFY(user.waitUntil([&] { return user.document().file().games.size() == 12; }));
        user.action(Command::FileInsights).trigger();
        QVERIFY(user.waitUntil([&] { return user.find("advice") != nullptr; }));
        inspect(user, "insights");
        user.clickOn("advice");
        inspect(user, "examples");
        user.press(Command::PreviousTab);
        user.action(Command::ShowPlayer).trigger();
        inspect(user, "player");
        user.press(Command::CloseTab);
        user.window().openCommands().open(user.path("games.pgn"));
        QVERIFY(user.waitUntil([&] { return user.tabs().currentGamePage() != nullptr; }));
        user.press(Command::ReviewGames);
        inspect(user, "batch");
    }

    void tourOlderGames(const WindowDriver& user) {
        user.press(Command::PlayShatranj);
        inspect(user, "shatranj");
        user.action(Command::WatchComputers).trigger();
        inspect(user, "watch");
        user.press(Command::PlayFourHanded);
        inspect(user, "four-handed-setup");
        emit qobject_cast<PlacePage*>(user.tabs().currentWidget())->fourHandedLessonChosen();
        inspect(user, "four-handed-lesson");
        user.press(Command::PlayFourHanded);
        user.press(Qt::Key_Return);
        inspect(user, "four-handed");
    }

    void tourOtherPages(const WindowDriver& user) {
        for (const auto& [command, screen] : {std::pair(Command::PlayOnline, "online"),
                                              {Command::Glossary, "glossary"},
                                              {Command::ShowHistory, "history"},
                                              {Command::Ladder, "ladder"}}) {
            user.action(command).trigger();
            inspect(user, screen);
        }
        inspectDialog(user, Command::FetchGames, "fetch");
        writeFile(user.path("book.txt"),
                  "CHAPTER I\n\nGAME 1\n\n 1. P-K4 P-K4\n 2. Kt-KB3 P-Q3\n 3. P-Q4 B-Kt5\n\nWhite wins.\n");
        user.action(Command::ReadBook).trigger();
        user.settle();
        user.typeLine(user.path("book.txt"));
        QVERIFY(user.waitUntil([&] { return user.find("bookText") != nullptr; }));
        inspect(user, "book");
    }

    QStringList faults_;
    QSize screen_;
    int pictures_ = 0;

private slots:
    void cleanup() { useLanguage(QLocale(QLocale::English)); }

    void everyScreenIsTranslatedAndFits_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QSize>("size");
        // These are the smallest window and a small laptop, on which the pages have other layouts.
        for (const QSize size : {QSize(800, 600), QSize(1366, 768)}) {
            for (const Language& language : allLanguages)
                QTest::addRow("%s-%d", language.code, size.width()) << language.code << size;
        }
    }

    void everyScreenIsTranslatedAndFits() {
        QFETCH(QString, code);
        QFETCH(QSize, size);
        screen_ = size;
        faults_.clear();
        pictures_ = 0;
        WindowDriver user;
        speak(user, code);
        user.window().resize(size);
        const Eavesdropper eavesdropper(code);
        tourPlay(user);
        tourStudy(user);
        tourOlderGames(user);
        tourTraining(user);
        tourManyGames(user);
        tourOtherPages(user);
        builtInGames(":/glossary.pgn");
        if (code != "en")
            faults_ += eavesdropper.missing;
        faults_.removeDuplicates();
        for (const QString& fault : std::as_const(faults_))
            qWarning("%s", qPrintable(fault));
        QCOMPARE(faults_.size(), 0);
    }

    void movesAreShownAndTypedInTheLanguagesOwnLetters() {
        WindowDriver user;
        user.press(Command::Preferences);
        user.choose("language", "Français");
        user.relaunch();
        user.paste("4k3/8/8/8/8/8/R7/4KB1N w - - 0 1");
        for (const char* move : {"Re2", "rd7", "Ta3", "Rd6", "Fh3", "Rd5", "Cg3"})
            user.typeLine(move);
        QCOMPARE(user.mainLine(), "Ke2 Kd7 Ra3 Kd6 Bh3 Kd5 Ng3");
        QVERIFY(user.page().side().moves().toPlainText().contains("Fh3"));
    }

    void theRussianKingHasTwoLetters() {
        WindowDriver user;
        speak(user, "ru");
        QCOMPARE(withOwnPieceLetters("Kxf1 Nf3 e8=Q"), "Крxf1 Кf3 e8=Ф");
        QCOMPARE(withEnglishPieceLetters("Крe2"), "Ke2");
        QCOMPARE(withEnglishPieceLetters("кf3"), "Nf3");
        user.paste("1. e4 e5 2. Ke2 Nc6");
        QVERIFY(user.page().side().moves().toPlainText().contains("Крe2"));
    }

    void openingsAreNamedAndFoundInTheLanguage() {
        WindowDriver user;
        speak(user, "de");
        QCOMPARE(localOpeningName("Sicilian, 2.Nf3"), "Sizilianisch, 2.Sf3");
        const Eavesdropper eavesdropper("de");
        for (const Opening& opening : allOpenings()) {
            localOpeningName(opening.name);
            localOpeningName(familyOf(opening));
        }
        QCOMPARE(eavesdropper.missing, QStringList());
        writeFile(user.path("games.pgn"), "1. e4 c5 2. Nf3 d6 *\n\n1. d4 d5 *\n\n1. e4 e5 *\n");
        user.openFile(user.path("games.pgn"));
        GameListing& listing = user.page().workspace().listing();
        for (const char* word : {"sizilianisch", "sicilian"}) {
            listing.setQuery({});
            QVERIFY(user.waitUntil([&] { return listing.rowCount() == 3; }));
            listing.setQuery({.filter = {.opening = word}});
            QVERIFY(user.waitUntil([&] { return listing.rowCount() == 1; }));
        }
    }

    void aLanguageThatIsNotSpokenGivesEnglish() {
        useLanguage(QLocale("sv_SE"));
        QCOMPARE(withOwnPieceLetters("Nf3"), "Nf3");
        useLanguage(QLocale("de_AT"));
        QCOMPARE(withOwnPieceLetters("Nf3 e8=Q O-O"), "Sf3 e8=D O-O");
        const Game lesson = builtInGames(":/lessons.pgn").games[0].game();
        QVERIFY(lesson.notes(NodeId::Root).after.find("König") != std::string::npos &&
                shapesOf(lesson.notes(NodeId::Root).after).size() == 1);
    }
};

ADOUBE_TEST(TranslationsTest)

} // namespace adoube::test

#include "translations_test.moc"
