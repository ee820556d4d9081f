#include "ui/widgets/status_banner.hpp"

#include "app/model/phrases.hpp"
#include "app/model/status_text.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/opening_actions.hpp"

#include <span>

namespace inarow {

StatusBanner::StatusBanner(GameController& controller, const Settings& settings,
                           const GameActions& actions, QWidget* parent)
    : Banner(parent), controller_(controller), settings_(settings),
      actions_(actions), resultActions_{actions.rematch},
      opening_(new OpeningActions(controller, this)),
      resume_(makeAction(this, "resume", tr("Resume"), [this] { controller_.setPaused(false); })),
      takeOver_(makeAction(this, "takeOver", tr("Take its seat"), [this] { takeOver(); })),
      acceptDraw_(
          makeAction(this, "acceptDraw", tr("Accept"), [this] { controller_.answerOffer(true); })),
      declineDraw_(makeAction(this, "declineDraw", tr("Play on"),
                              [this] { controller_.answerOffer(false); })),
      claimDraw_(
          makeAction(this, "claimDraw", tr("Call it a draw"), [this] { controller_.claimDraw(); })),
      declineRematch_(makeAction(this, "declineRematch", tr("No, thanks"),
                                 [this] { controller_.answerOffer(false); })),
      previousGame_(makeAction(this, "previousGame", tr("Back to the previous game"),
                               [this] { controller_.undo(); })) {
    connect(&controller, &GameController::changed, this, &StatusBanner::refresh);
    connect(opening_, &OpeningActions::offeringChanged, this, &StatusBanner::refresh);
    connect(&settings, &Settings::changed, this, &StatusBanner::refresh);
    refresh();
}

void StatusBanner::setRemark(const QString& text, bool warning) {
    tell(text); // Even the same refusal twice, or the second try would meet silence.
    if (text == remark_ && warning == warning_)
        return;
    remark_ = text;
    warning_ = warning;
    refresh();
}

void StatusBanner::setQuestion(std::optional<Content> question) {
    question_ = std::move(question);
    refresh();
}

void StatusBanner::addResultAction(QAction* action) {
    resultActions_.append(action);
    refresh();
}

// So that a game outlives an engine that will not play on.
void StatusBanner::takeOver() {
    auto participants = controller_.model().record().participants;
    participants.at(indexOf(controller_.model().live().seatToMove())) = {};
    controller_.changePlayers(participants);
    controller_.setPaused(false);
    setRemark({});
}

BoardLook StatusBanner::look() const {
    return BoardLook::of(controller_.model().record().spec, *settings_);
}

void StatusBanner::refresh() {
    Content content = compose();
    // At the end of the game there is no move to make, and the result has the banner to itself.
    const GameModel& model = controller_.model();
    if (controller_.studying() && !(model.viewingHead() && model.live().outcome().over()))
        content.state = tr("Study");
    if (controller_.undoableChange() == UndoStack::Change::Game && content.actions.isEmpty()) {
        content.actions = {previousGame_};
        content.leading = false;
    }
    if (!remark_.isEmpty() && !question_) {
        content.detail = remark_;
        content.warning = warning_;
        content.remark = true;
    }
    display(content, look());
}

Banner::Content StatusBanner::compose() const {
    const GameModel& model = controller_.model();
    const StatusText status(model.record(), model.viewed(), look().style);
    Content content{status.subject(), status.headline(lonePerson()), status.detail()};

    // Others are waiting for the answer to an online offer, so it shows even while looking back.
    const bool away = controller_.canGoBackToGame();
    if (const std::optional<Offer>& offer = controller_.offer();
        offer && (!away || (!controller_.permissions().pause && controller_.isHuman(offer->to)))) {
        content = offerContent(*offer);
    } else if (away || controller_.canContinueGame()) {
        content = studyContent(content);
    } else if (model.live().outcome().over()) {
        content.actions = resultActions_;
        if (!controller_.canRematch())
            content.actions.removeOne(actions_.rematch);
    } else if (question_) {
        content = *question_;
    } else if (controller_.paused()) {
        content.detail = content.headline;
        content.headline = tr("Paused");
        content.actions = {resume_};
        if (model.record().participants.at(indexOf(model.live().seatToMove())).level == engineLevel)
            content.actions.append(takeOver_);
    } else if (!opening_->actions(look().style).isEmpty()) {
        content = openingContent(content);
    } else if (controller_.isDeadPosition()) {
        content.detail = tr("Nobody can make a row any more.");
        if (controller_.canClaimDraw())
            content.actions = {claimDraw_};
    } else if (!controller_.permissions().changeSeats) {
        content = seatsContent(content);
    } else if (content.detail.isEmpty() && model.game().head() == NodeId::Root) {
        content.detail = goal();
    }
    return content;
}

std::optional<Seat> StatusBanner::lonePerson() const {
    const Record& record = controller_.model().record();
    const auto seats = std::span(record.participants).first(record.spec.players);
    if (controller_.studying() || !controller_.permissions().changeSeats ||
        std::ranges::count(seats, 0, &Participant::level) != 1)
        return std::nullopt;
    return controller_.actingSeat();
}

Banner::Content StatusBanner::studyContent(Content content) const {
    const GameModel& model = controller_.model();
    const bool away = controller_.canGoBackToGame();
    if (away) {
        const int number = model.tree().moveNumber(model.viewedNode());
        content.detail = content.headline;
        if (!model.viewingRecord())
            content.headline = tr("Variation, move %1").arg(number);
        else
            content.headline =
                number == 0 ? tr("Viewing the start") : tr("Viewing move %1").arg(number);
    } else if (content.detail.isEmpty()) {
        content.detail = tr("A move starts a variation.");
    }
    content.actions = {away ? actions_.backToGame : actions_.continueGame};
    content.leading = away;
    const OpeningStep step = model.viewed().openingStep();
    const bool chooses = !model.viewed().choices().empty() || (step.mayPlay && step.offers > 1);
    if (controller_.takesInput() && chooses)
        content = openingContent(content);
    else if (controller_.takesInput())
        content.actions.append(actions_.playFromHere);
    return content;
}

QString StatusBanner::goal() const {
    const GameSpec& spec = controller_.model().record().spec;
    if (spec.win == WinCondition::Misere)
        return tr("Whoever gets %n in a row loses.", nullptr, spec.k);
    if (spec.win == WinCondition::Exactly || spec.win == WinCondition::Caro)
        return tr("Get exactly %n in a row to win.", nullptr, spec.k);
    return tr("Get %n in a row to win.", nullptr, spec.k);
}

Banner::Content StatusBanner::seatsContent(Content content) const {
    const GameModel& model = controller_.model();
    const int seats = model.record().spec.players;
    int taken = 0;
    for (int index = 0; index < seats; ++index)
        taken += int{controller_.presence(seatAt(index)) != Presence::Empty};
    const Seat onMove = model.live().seatToMove();

    if (taken < seats)
        return {.headline = tr("Waiting for players"),
                .detail = tr("Seats taken: %1 of %2.").arg(taken).arg(seats)};
    if (controller_.presence(onMove) == Presence::Away)
        content.detail =
            tr("%1 is away, and keeps the seat.").arg(Phrases::name(model.record(), onMove));
    else if (content.detail.isEmpty() && controller_.takesInput())
        content.detail = tr("Your turn.");
    return content;
}

Banner::Content StatusBanner::offerContent(const Offer& offer) const {
    const GameModel& model = controller_.model();
    const std::array headlines{tr("%1 offers a draw"), tr("%1 asks to take back a move"),
                               tr("%1 offers a rematch")};
    Content content{
        model.live().colourOf(offer.from),
        headlines.at(static_cast<int>(offer.kind)).arg(Phrases::name(model.record(), offer.from)),
        tr("Does %1 accept?").arg(Phrases::name(model.record(), offer.to))};
    if (!controller_.isHuman(offer.to))
        content.detail = tr("Waiting for %1…").arg(Phrases::name(model.record(), offer.to));
    else if (!controller_.isHuman(offer.from))
        content.detail = tr("Do you accept?");
    if (controller_.isHuman(offer.to))
        content.actions = {acceptDraw_,
                           offer.kind == Offer::Kind::Rematch ? declineRematch_ : declineDraw_};
    return content;
}

Banner::Content StatusBanner::openingContent(Content content) const {
    const Position& position = controller_.model().viewed();
    const OpeningStep step = position.openingStep();
    content.actions = opening_->actions(look().style);
    content.leading = position.check(Move::takeBlack()) == Refusal::None;
    if (opening_->offering())
        content.detail = tr("Offer the first of %1 fifth moves, anywhere.").arg(step.offers);
    return content;
}

} // namespace inarow
