#include "commands/view_commands.h"

#include "look/icons.h"
#include "look/parts.h"
#include "moves/moves_view.h"
#include "page/speech.h"

#include <QMenu>

namespace adoube {

ViewCommands::ViewCommands(const CommandContext& context, const Menus& menus) : Commands(context) {
    using enum Command;
    const auto studying = [this] { return isStudying(); };
    const auto severalTabs = [this] { return this->context().tabs.count() > 1; };
    offerPanels(*menus.panels);
    bindStepping();
    bindReading();
    bind(Flip, [this] { page().flip(); });
    bind(
        ToggleFold, [this] { page().side().moves().toggleFold(); },
        [this] { return document().game().variationStart(document().cursor()).has_value(); });
    bind(FoldAll, [this] { page().side().moves().foldAll(); }, studying);
    bind(UnfoldAll, [this] { page().side().moves().unfoldAll(); }, studying);
    bindToWindow(PreviousTab, [this] { cycleTabs(-1); }, severalTabs);
    bindToWindow(NextTab, [this] { cycleTabs(1); }, severalTabs);
    bind(
        NextDoubt, [this] { page().side().study().showNextDoubt(); },
        [this] { return document().record().isPrinted(); });
    bind(TypeMove, [this] { page().beginTyping(); });
    bind(SquareCursor, [this] { page().board().showCursor(); });
}

void ViewCommands::offerPanels(QMenu& menu) {
    Settings* settings = &context().settings;
    for (const Panel panel : allPanels) {
        const PanelLabel label = PanelLabel::of(panel);
        if (!label.isClosable)
            continue;
        QAction* action = menu.addAction(label.name);
        action->setCheckable(true);
        connect(&menu, &QMenu::aboutToShow, action,
                [=] { action->setChecked(!settings->hiddenPanels().contains(label.key)); });
        connect(action, &QAction::triggered, this, [=, this](bool isShown) {
            settings->setPanelHidden(label.key, !isShown);
            if (isShown && isStudying())
                page().side().study().showPanel(panel);
        });
    }
    auto* button = new QToolButton;
    button->setText(menu.menuAction()->iconText());
    button->setToolTip(tr("Show or hide panels"));
    button->setIcon(lineIcon("panels"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::NoFocus);
    // QToolButton::setMenu() would run a nested event loop while the menu is open.
    connect(button, &QToolButton::clicked, &menu, [button, &menu] {
        menu.popup(button->mapToGlobal(button->rect().bottomRight()) - QPoint(menu.sizeHint().width(), 0));
    });
    context().tabs.addToTabRow(button);
    connect(&context().tabs, &Tabs::stateChanged, this, [this, button] { button->setVisible(isStudying()); });
}

void ViewCommands::bindStepping() {
    using enum Command;
    const auto hasPreviousMove = [this] { return document().cursor() != NodeId::Root; };
    const auto hasNextMove = [this] { return document().nextMove().has_value(); };
    const auto branches = [this] { return document().game().children(document().cursor()).size() > 1; };
    bind(First, [this] { document().goTo(NodeId::Root); }, hasPreviousMove);
    bind(Previous, [this] { document().step(-1); }, hasPreviousMove);
    bind(Next, [this] { document().step(1); }, hasNextMove);
    bind(
        Last,
        [this] {
            document().goTo(document().game().endOfLine(document().nextMove().value_or(document().cursor())));
        },
        hasNextMove);
    bind(PreviousBranch, [this] { document().cycleBranch(-1); }, branches);
    bind(NextBranch, [this] { document().cycleBranch(1); }, branches);
    for (const auto& [command, places] : {std::pair(PreviousGame, -1), {NextGame, 1}}) {
        const auto row = [this, by = places] { return workspace().listing().neighbour(by); };
        bind(
            command, [=, this] { document().visit(workspace().listing().hitAt(*row())); },
            [=] { return row().has_value(); });
    }

    bind(
        Command::Autoplay,
        [this] {
            if (adoube::Autoplay& autoplay = workspace().autoplay(); autoplay.isRunning())
                autoplay.stop();
            else
                autoplay.start();
        },
        [this] { return isStudying() && document().game().next(NodeId::Root); });
    checkWhile(Command::Autoplay, [this] { return workspace().autoplay().isRunning(); });
    QAction* autoplay = context().actions[Command::Autoplay];
    connect(autoplay, &QAction::toggled, this,
            [autoplay](bool running) { autoplay->setIcon(lineIcon(running ? "pause" : "play")); });
}

void ViewCommands::bindReading() {
    using enum Command;
    bind(ReadLastMove, [this] {
        announce(Speech::move(document().game(), document().cursor(), context().settings.notation()));
    });
    bind(ReadPosition,
         [this] { announce(Speech::position(document().position(), context().settings.notation())); });
    bind(ReadClocks, [this] {
        const LiveGame* liveGame = workspace().playedGame();
        announce(liveGame && liveGame->clock() ? Speech::clocks(*liveGame->clock())
                                               : tr("No clocks are running."));
    });
}

void ViewCommands::cycleTabs(int places) {
    Tabs& tabs = context().tabs;
    tabs.setCurrentIndex((tabs.currentIndex() + tabs.count() + places) % tabs.count());
}

void ViewCommands::announce(const QString& text) {
    notices().post({.text = text, .topic = Notice::Topic::Reading});
}

} // namespace adoube
