#include "ui/study/transform_actions.hpp"

#include "app/text/in_words.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/play_area.hpp"

#include <QMenu>
#include <QScopedValueRollback>

namespace inarow {

TransformActions::TransformActions(MainWindow& window, GameController& controller)
    : QObject(&window), window_(window), controller_(controller) {
    auto* const menu = new QMenu(tr("Rotate or s&hift"), &window);
    const auto add = [this, menu](const char* name, const QString& text, Transformation how,
                                  const QList<QKeySequence>& keys = {}) {
        menu->addAction(makeAction(
            this, name, text, [this, how] { request(how); }, keys));
    };
    add("rotateClockwise", tr("Rotate &clockwise"), {Symmetry::Clockwise}, {tr("Ctrl+]")});
    add("rotateAnticlockwise", tr("Rotate &anticlockwise"), {Symmetry::Anticlockwise},
        {tr("Ctrl+[")});
    add("mirrorLeftRight", tr("&Mirror left to right"), {Symmetry::LeftRight});
    add("mirrorTopBottom", tr("Mirror &top to bottom"), {Symmetry::TopBottom});
    add("mirrorDiagonal", tr("Mirror in the dia&gonal"), {Symmetry::Diagonal});
    menu->addSeparator();
    add("shiftLeft", tr("Shift &left"), {.shift = {-1, 0}}, {tr("Alt+Shift+Left")});
    add("shiftRight", tr("Shift &right"), {.shift = {1, 0}}, {tr("Alt+Shift+Right")});
    add("shiftUp", tr("Shift &up"), {.shift = {0, 1}}, {tr("Alt+Shift+Up")});
    add("shiftDown", tr("Shift &down"), {.shift = {0, -1}}, {tr("Alt+Shift+Down")});
    window.plug(MainWindow::Slot::Clipboard, menu->menuAction());

    const GameModel& model = controller.model();
    const auto offer = [this, menu, &model] {
        menu->menuAction()->setVisible(
            controller_.permissions().editHistory &&
            (model.tree().size() > 1 || !model.record().setup.stones.empty()));
    };
    connect(&controller, &GameController::changed, this, offer);
    offer();

    connect(&model, &GameModel::gameLoaded, this, [this] {
        if (!applying_)
            wanted_.clear();
        startNext();
    });
    // What was done to the game meanwhile must turn with it.
    connect(&model, &GameModel::recordChanged, this, &TransformActions::startNext);
    connect(&job_, &BackgroundJob::failed, this, &TransformActions::refuse);
}

void TransformActions::request(const Transformation& how) {
    if (!controller_.permissions().editHistory)
        return;
    wanted_.push_back(how);
    if (wanted_.size() == 1)
        startNext();
}

void TransformActions::startNext() {
    constexpr std::size_t slowTree = 50'000;
    job_.cancel();
    if (wanted_.empty() || applying_)
        return;
    if (controller_.model().tree().size() > slowTree)
        window_.playArea().remark(tr("Moving the whole tree…"));
    job_.start([this, record = controller_.snapshot(), how = wanted_.front()](
                   const std::stop_token& stop, const BackgroundJob::Post& post) {
        std::variant<TransformedGame, Message> result = transformed(record, how, stop);
        if (const Message* const fault = std::get_if<Message>(&result)) {
            post([this, fault = *fault] { refuse(inWords(fault)); });
        } else if (!stop.stop_requested()) {
            const auto image =
                std::make_shared<TransformedGame>(std::get<TransformedGame>(std::move(result)));
            post([this, image, game = std::make_shared<Game>(std::move(image->record))] {
                apply(*game, image->places);
            });
        }
    });
}

void TransformActions::apply(Game& game, const std::vector<NodeId>& places) {
    if (!controller_.permissions().editHistory) {
        wanted_.clear();
        return;
    }
    const bool shifted = wanted_.front().shifts();
    wanted_.pop_front();
    {
        const QScopedValueRollback guard(applying_, true);
        // It could push the other side's attack against the edge.
        if (shifted)
            controller_.noteHelp();
        if (controller_.model().record().assisted)
            game.setAssisted();
        controller_.rewrite(UndoStack::Change::Transformation, game,
                            places.at(static_cast<std::size_t>(controller_.model().viewedNode())));
    }
    window_.playArea().remark(shifted ? tr("The game is shifted.") : tr("The game is turned."));
    startNext();
}

void TransformActions::refuse(const QString& why) {
    wanted_.clear();
    window_.playArea().warn(tr("The game stays as it is: %1.").arg(why));
}

} // namespace inarow
