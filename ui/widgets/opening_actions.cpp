#include "ui/widgets/opening_actions.hpp"

#include "app/model/phrases.hpp"
#include "engine/rules/fifth_moves.hpp"
#include "ui/widgets/actions.hpp"

namespace inarow {

OpeningActions::OpeningActions(GameController& controller, QObject* parent)
    : QObject(parent), controller_(controller) {
    connect(&controller.model(), &GameModel::positionChanged, this, [this] { setOffering(false); });
}

QList<QAction*> OpeningActions::actions(BoardStyle style) {
    const Position& position = controller_.model().viewed();
    QList<QAction*> list;
    if (!controller_.takesInput())
        return list;
    for (const Move choice : position.choices())
        list << actionFor(choice, style);
    const OpeningStep step = position.openingStep();
    if (!list.isEmpty() || step.coloursSettled)
        return list;
    if (offering_)
        return {actionNamed("playOne", tr("Play one instead"), [this] { setOffering(false); })};
    if (step.mayPlay)
        //: So many fifth moves, in place of one.
        list << actionNamed("offerMany", tr("Offer %1 instead").arg(step.offers),
                            [this] { setOffering(true); });
    if (evenMove_ != nullptr && controller_.permissions().hints && controller_.hintsAllowed() &&
        position.board().stones() >= 2)
        list << evenMove_;
    return list;
}

Move OpeningActions::moveOn(Cell cell) const {
    return offering_ ? Move::offer(cell) : inarow::moveOn(controller_.model().viewed(), cell);
}

QAction* OpeningActions::actionFor(Move choice, BoardStyle style) {
    const auto action = [&](const QString& name, const QString& text) {
        return actionNamed(name, text, [this, choice] { controller_.submit(choice); });
    };
    const Colour own = controller_.model().viewed().toMove();
    switch (choice.kind()) {
    case Move::Kind::TakeBlack:
        return action("takeBlack", tr("Take %1").arg(Phrases::colour(Colour::Black, style)));
    case Move::Kind::TakeWhite:
        return action("takeWhite", tr("Take %1").arg(Phrases::colour(Colour::White, style)));
    case Move::Kind::AddTwo:
        return action("addTwo", tr("Add two"));
    case Move::Kind::Swap:
        //: %1 is a colour.
        return action("swap",
                      tr("Swap to %1").arg(Phrases::colour(colourAt(1 - indexOf(own)), style)));
    case Move::Kind::Keep:
        //: %1 is a colour.
        return action("keep", tr("Keep %1").arg(Phrases::colour(own, style)));
    default:
        break;
    }
    const QString count = QString::number(choice.count());
    QAction* const declare = action("declare" + count, tr("Fifth moves: %1").arg(count));
    declare->setIconText(count);
    return declare;
}

QAction* OpeningActions::actionNamed(const QString& name, const QString& text,
                                     std::function<void()> act) {
    QAction*& action = actions_[name];
    if (action == nullptr)
        action = makeAction(this, qPrintable(name), {}, std::move(act));
    action->setText(text);
    return action;
}

void OpeningActions::setOffering(bool offering) {
    if (std::exchange(offering_, offering) != offering)
        emit offeringChanged(offering);
}

} // namespace inarow
