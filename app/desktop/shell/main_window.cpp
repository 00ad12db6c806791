#include "shell/main_window.h"

#include "commands/analysis_commands.h"
#include "commands/edit_commands.h"
#include "commands/editor_commands.h"
#include "commands/help_commands.h"
#include "commands/learn_commands.h"
#include "commands/library_commands.h"
#include "commands/output_commands.h"
#include "commands/preference_commands.h"
#include "commands/sound_commands.h"
#include "commands/view_commands.h"
#include "look/parts.h"
#include "shell/navigation_rail.h"
#include "text/language.h"

#include "commands/book_commands.h"
#include "commands/collection_commands.h"
#include "commands/fair_play.h"
#include "commands/fetch_commands.h"
#include "commands/four_handed_commands.h"
#include "commands/progress_commands.h"
#include "commands/repertoire_commands.h"
#include "commands/review_commands.h"
#include "commands/train_commands.h"
#include "commands/transfer_commands.h"
#include "panels/analysis/batch_bar.h"
#include "panels/online/online_bar.h"
#include <QCloseEvent>
#include <QDir>
#include <QMimeData>
#include <QScreen>

namespace adoube {
namespace {

QLocale installLanguage(const QString& asked, const Settings& settings) {
    const QString code = asked.isEmpty() ? settings.preferences().language : asked;
    QLocale locale = code.isEmpty() ? QLocale::system() : QLocale(code);
    useLanguage(locale);
    return locale;
}

} // namespace

MainWindow::MainWindow(const Environment& environment)
    : settings_(environment.settingsFile),
      language_(installLanguage(environment.language, settings_)),
      recovery_(environment.dataFolder, environment.cache),
      myGames_(environment.dataFolder, recovery_, environment.cache),
      progress_(environment.dataFolder + "/progress.sqlite", environment.settingsFile, environment.now),
      repertoires_(progress_, pool_, environment.cache),
      explorerSources_(environment.cache, pool_),
      servers_(settings_.servers(environment.servers)),
      tokens_(environment.tokens),
      random_(environment.play.seed),
      actions_(*this),
      tabs_(new Tabs(
          actions_,
          [this, play = environment.play, cache = environment.cache] {
              const PlayServices services{assistance_.restricting(engines_.configuring(play.engines)),
                                          play.now, play.leastThought, static_cast<std::uint32_t>(random_())};
              return new GamePage(actions_, settings_, engines_, explorerSources_,
                                  {pool_, recovery_, myGames_, progress_, cache, services, servers_});
          })),
      context_{*this,    actions_,  *tabs_,       settings_,        engines_,    pool_,  recovery_,
               myGames_, progress_, repertoires_, explorerSources_, assistance_, random_} {
    setWindowIcon(QIcon(":/adoube.svg"));
    setAcceptDrops(true);
    auto* rail = new NavigationRail(actions_);
    setCentralWidget(new QWidget);
    QHBoxLayout* row = makeRow(centralWidget(), 0);
    row->addWidget(rail);
    auto* batchBar = new BatchBar(engines_, settings_);
    QVBoxLayout* column = makeColumn(nullptr, 0, 0);
    column->addWidget(tabs_, 1);
    column->addWidget(batchBar);
    auto* onlineBar = new OnlineBar;
    column->addWidget(onlineBar);
    row->addLayout(column, 1);
    connect(tabs_, &Tabs::stateChanged, this, [this, rail] { rail->setCurrent(tabs_->current().place()); });
    const Menus menus(*menuBar(), actions_);
    auto* fourHanded = addCommands<FourHandedCommands>(environment.play);
    connect(fourHanded, &FourHandedCommands::soundWanted, this, &MainWindow::soundWanted);
    openCommands_ = addCommands<OpenCommands>(menus, *fourHanded);
    saveCommands_ = addCommands<SaveCommands>(*addCommands<TransferCommands>(*openCommands_));
    playCommands_ = addCommands<PlayCommands>();
    connect(fourHanded, &FourHandedCommands::otherStartChosen, playCommands_, &PlayCommands::askToPlay);
    addCommands<EditCommands>();
    addCommands<ViewCommands>(menus);
    addCommands<LibraryCommands>();
    addCommands<CollectionCommands>(environment.cache);
    addCommands<AnalysisCommands>();
    auto* learn = addCommands<LearnCommands>();
    auto* reviews = addCommands<ReviewCommands>(
        *batchBar, *openCommands_, *learn, environment.dataFolder + "/reviews", environment.cache,
        assistance_.restricting(engines_.configuring(environment.play.engines)));
    navigationCommands_ =
        addCommands<NavigationCommands>(*openCommands_, *playCommands_, *learn, *fourHanded);
    auto* train = addCommands<TrainCommands>(*navigationCommands_, *learn, environment.cache);
    addCommands<ProgressCommands>(*navigationCommands_);
    auto* repertoires =
        addCommands<RepertoireCommands>(*navigationCommands_, *openCommands_, environment.cache);
    connect(train, &TrainCommands::repertoireChosen, repertoires, &RepertoireCommands::show);
    connect(train, &TrainCommands::newRepertoireWanted, repertoires, &RepertoireCommands::create);
    connect(reviews, &ReviewCommands::myGamesReviewed, train, &TrainCommands::collectMistakes);
    addCommands<HelpCommands>();
    addCommands<EditorCommands>(*playCommands_);
    const auto* books = addCommands<BookCommands>(*addCommands<OutputCommands>(), *train);
    connect(navigationCommands_, &NavigationCommands::bookWanted, books, &BookCommands::read);
    addCommands<PreferenceCommands>(menus);
    connect(addCommands<SoundCommands>(), &SoundCommands::soundWanted, this, &MainWindow::soundWanted);
    OnlineCommands* online = addOnlineCommands(environment, *onlineBar, *reviews);
    connect(tabs_, &Tabs::stateChanged, this, &MainWindow::refreshTitle);
    watchStoredFiles();
    navigationCommands_->restoreTabs();
    reviews->restoreBatches();
    recovery_.findRecoveredWork();
    online->resumeGames();
    if (!restoreGeometry(settings_.layoutState("geometry")))
        fitScreen();
}

MainWindow::~MainWindow() {
    // The pages pass their unfinished games to other members as they are destroyed, so they must be deleted
    // first.
    commands_.clear();
    tabs_->disconnect(this);
    delete tabs_;
}

template <typename Group, typename... Extra>
Group* MainWindow::addCommands(Extra&&... extra) {
    auto* group = new Group(context_, std::forward<Extra>(extra)...);
    commands_.emplace_back(group);
    return group;
}

OnlineCommands* MainWindow::addOnlineCommands(const Environment& environment, OnlineBar& bar,
                                              ReviewCommands& reviews) {
    const auto* fetching = addCommands<FetchCommands>(bar, *openCommands_, account_, servers_,
                                                      environment.dataFolder, environment.cache);
    connect(fetching, &FetchCommands::insightsWanted, &reviews, &ReviewCommands::showInsights);
    connect(openCommands_, &OpenCommands::addressGiven, fetching, &FetchCommands::askForAddress);
    addCommands<FairPlay>(lobby_);
    auto* online = addCommands<OnlineCommands>(lobby_, bar.notices(), environment.openBrowser);
    connect(playCommands_, &PlayCommands::onlineRematchWanted, online, &OnlineCommands::askForRematch);
    return online;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    settings_.setLayoutState("geometry", saveGeometry());
    event->setAccepted(saveCommands_->mayCloseWindow());
    if (event->isAccepted())
        navigationCommands_->storeTabs();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    openCommands_->openData(*event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::watchStoredFiles() {
    // The notice is queued, because at the start there is no page yet to show it.
    const auto report = [this](const QString& text) {
        const Notice notice{.text = text, .tone = Notice::Tone::Problem, .topic = Notice::Topic::Settings};
        QMetaObject::invokeMethod(
            this, [this, notice] { tabs_->current().notices().post(notice); }, Qt::QueuedConnection);
    };
    const auto shown = &QDir::toNativeSeparators;
    if (const auto& copy = settings_.damagedCopy())
        report(tr("Some of your settings could not be read. The damaged file is kept as “%1”.")
                   .arg(shown(*copy)));
    connect(&settings_, &Settings::writeFailed, this, [=, this] {
        report(tr("“%1” cannot be written, so your preferences will not be remembered.")
                   .arg(shown(settings_.path())));
    });
    connect(&progress_, &ProgressStore::setAside, this, [=](const QString& newPath) {
        report(tr("The file of your progress was damaged, so a new one has been started. The old one is kept "
                  "as “%1”.")
                   .arg(shown(newPath)));
    });
    connect(&progress_, &ProgressStore::failed, this, [=, this](const QString& cause) {
        report(
            tr("Your progress in “%1” cannot be read or written: %2.").arg(shown(progress_.path()), cause));
    });
    connect(&progress_, &ProgressStore::foundLaterVersion, this, [=, this] {
        report(tr("“%1” is from a later version of Adoube, so your progress is neither shown nor recorded.")
                   .arg(shown(progress_.path())));
    });
}

void MainWindow::fitScreen() {
    // The size of the title bar is not known until the window has been shown, and Wayland does not report the
    // desktop's own bar either.
    constexpr QSize frame{2 * grid, 8 * grid};
    constexpr QSize comfortable{180 * grid, 108 * grid};
    resize(comfortable.boundedTo(screen()->availableSize() - frame));
}

void MainWindow::refreshTitle() {
    const Page& page = tabs_->current();
    setWindowTitle(page.namesWindow() ? page.title().replace("[*]", "[*][*]") + "[*] – Adoube" : "Adoube[*]");
    setWindowModified(page.isModified());
}

} // namespace adoube
