#include "referee.hpp"

#include "wording.hpp"

#include <inarow/cursor.hpp>
#include <inarow/rule_sets.hpp>

namespace inarow::formats {
namespace {

constexpr int mostMoveWarnings = 10;

/// A draft, played under one spec.
class Replay {
public:
    Replay(const Draft& draft, const GameSpec& spec, Pace& pace)
        : draft_(&draft), game_{draft.record, draft.warnings}, cursor_(spec, draft.record.setup),
          places_(draft.record.tree.size(), NodeId::None), draftHead_(headOf(draft.record)) {
        game_.record.spec = spec;
        game_.record.tree = {};
        game_.record.tree.setNotes(NodeId::Root, told().notes(NodeId::Root));
        places_.front() = NodeId::Root;
        for (std::size_t node = 1; node < places_.size(); ++node) {
            pace.reach(node, places_.size());
            places_[node] = play(static_cast<NodeId>(node));
            if (places_[node] == NodeId::None)
                game_.skipped += int{told().ply(static_cast<NodeId>(node)).move.isNumbered()};
        }
    }

    /// The refusals that other rules might not make.
    bool goesPastTheEnd() const { return pastTheEnd_; }
    bool breaksTurns() const { return outOfTurn_; }
    bool fits() const { return !pastTheEnd_ && !outOfTurn_; }
    bool mainLineFits() const { return mainLineFits_; }

    void warn(const QString& warning) { game_.warnings.prepend(warning); }

    LoadedGame finish() && {
        if (refusals_ > mostMoveWarnings)
            game_.warnings.append(Wording::tr("variations cut short in all: %1").arg(refusals_));
        NodeId last = draftHead_;
        while (placeOf(last) == NodeId::None)
            last = told().parent(last);
        GameTree& tree = game_.record.tree;
        cursor_.seek(tree, placeOf(last));
        // One impossible last move is often why a game ended. After more, the result is that of
        // a position which is not here.
        if (draft_->result && told().moveNumber(draftHead_) - told().moveNumber(last) <= 1)
            applyResult(*draft_->result);

        const NodeId head = cursor_.node();
        for (NodeId node = head; node != NodeId::Root; node = tree.parent(node))
            tree.promote(node);
        const bool stated = draft_->complete && draft_->record.head != NodeId::None;
        game_.record.head = stated || tree.firstChild(head) != NodeId::None ? head : NodeId::None;
        return std::move(game_);
    }

private:
    const GameTree& told() const { return draft_->record.tree; }
    NodeId placeOf(NodeId node) const { return places_[static_cast<std::size_t>(node)]; }

    NodeId play(NodeId node) {
        const NodeId parent = placeOf(told().parent(node));
        if (parent == NodeId::None)
            return NodeId::None;
        if (const auto found = draft_->obstacles.find(node); found != draft_->obstacles.end())
            return refuse(node, found->second);

        GameTree& tree = game_.record.tree;
        const Ply& ply = told().ply(node);
        const Position& position = cursor_.position();
        cursor_.seek(tree, parent);
        if (!draft_->complete && ply.move.isNumbered() && !position.choices().empty())
            implyChoice();
        if (ply.colour != Colour::None && ply.colour != position.toMove() &&
            position.check(ply.move, Judging::Record) == Refusal::None) {
            noteMisfit(node, outOfTurn_);
            return refuse(node, Wording::tr("%1 is played out of turn")
                                    .arg(QString::fromStdString(moveName(ply.move))));
        }
        const Refusal refusal = cursor_.append(tree, ply.move, Judging::Record, ply.spent);
        if (refusal == Refusal::GameOver)
            noteMisfit(node, pastTheEnd_);
        if (refusal != Refusal::None)
            return refuse(node, inWords(describe(refusal, ply.move)));
        tree.setNotes(cursor_.node(), told().notes(node));
        return cursor_.node();
    }

    void implyChoice() {
        GameTree& tree = game_.record.tree;
        if (const NodeId made = tree.childWith(cursor_.node(), Move::takeWhite());
            made != NodeId::None)
            cursor_.seek(tree, made);
        else
            std::ignore = cursor_.append(tree, Move::takeWhite(), Judging::Record);
    }

    // In depth-first order, the main line comes before everything else.
    bool isOnMainLine(NodeId node) const { return node <= draftHead_; }

    void noteMisfit(NodeId node, bool& kind) {
        kind = true;
        mainLineFits_ = mainLineFits_ && !isOnMainLine(node);
    }

    NodeId refuse(NodeId node, const QString& why) {
        if (++refusals_ <= mostMoveWarnings) {
            const QString pattern =
                isOnMainLine(node)
                    ? Wording::tr("move %1: %2; the game stops before it")
                    : Wording::tr("move %1 of a variation: %2; the variation stops before it");
            const int number = told().moveNumber(told().parent(node)) + 1;
            game_.warnings.append(pattern.arg(QString::number(number), why));
        }
        return NodeId::None;
    }

    void applyResult(const StatedResult& result) {
        const Position& position = cursor_.position();
        if (position.spec().players != 2)
            return;
        const Outcome& outcome = position.outcome();
        const bool drawn = result.how == Move::Kind::AgreeDraw;
        if (!outcome.over()) {
            const Seat loser =
                result.winner != 0 ? seatAt(2 - result.winner) : position.seatToMove();
            if (result.namesFollowWinner && !drawn && loser != position.seatToMove())
                game_.warnings.append(Wording::tr("the file names the winner but not the winner's "
                                                  "colour, which was guessed from the move times"));
            const std::array endings{Move::agreeDraw(), Move::resign(loser), Move::timeout(loser),
                                     Move::forfeit(loser)};
            const Move ending = *std::ranges::find(endings, result.how, &Move::kind);
            std::ignore = cursor_.append(game_.record.tree, ending, Judging::Record);
            return;
        }
        const bool otherWinner = outcome.won() && result.winner != 0 &&
                                 seatAt(result.winner - 1) != position.seatOf(outcome.winner);
        if (otherWinner && result.namesFollowWinner)
            std::swap(game_.record.participants[0], game_.record.participants[1]);
        else if (otherWinner || drawn != outcome.drawn())
            game_.warnings.append(Wording::tr(
                "the file states another result than the board shows, so its rules may differ"));
    }

    const Draft* draft_;
    LoadedGame game_;
    Cursor cursor_;
    /// Where each node of the draft went, or NodeId::None.
    std::vector<NodeId> places_;
    NodeId draftHead_;
    int refusals_ = 0;
    bool pastTheEnd_ = false;
    bool outOfTurn_ = false;
    bool mainLineFits_ = true;
};

GameSpec specFor(PartialSpec known) {
    if (!known.size && !known.rules)
        known.size = usualSize;
    GameSpec spec = known.completed();
    if (!known.k && spec.k > std::max(spec.width, spec.height))
        spec.k = std::min(spec.width, spec.height);
    return spec;
}

/// Renju is not among them: it allows nothing after a freestyle five that standard does not.
std::vector<std::string_view> rulesWorthTrying(const Replay& freestyle) {
    std::vector<std::string_view> names;
    if (freestyle.goesPastTheEnd())
        names = {"standard", "caro", "caro-overline"};
    if (freestyle.breaksTurns())
        names.emplace_back("connect6");
    return names;
}

} // namespace

LoadedGame referee(const Draft& draft, const PartialSpec& stated, Pace pace) {
    PartialSpec known = draft.spec.over(stated);
    const GameSpec spec = specFor(known);
    std::optional<Message> fault = validate(spec);
    if (!fault)
        fault = validate(spec, draft.record.setup);
    if (fault)
        failAsDamaged(inWords(*fault));

    Replay best(draft, spec, pace);
    if (known.rules || spec.k != 5)
        return std::move(best).finish();

    known.size = {spec.width, spec.height};
    for (const std::string_view name : rulesWorthTrying(best)) {
        known.rules = ruleSetNamed(name);
        if (best.fits() || validate(known.completed()))
            continue;
        Replay other(draft, known.completed(), pace);
        if (other.fits() || (other.mainLineFits() && !best.mainLineFits())) {
            other.warn(Wording::tr("the file names no rules and its moves do not fit freestyle, "
                                   "so it was read as %1")
                           .arg(QString::fromUtf8(name)));
            best = std::move(other);
        }
    }
    LoadedGame game = std::move(best).finish();
    game.rulesGuessed = spec.players == 2 && game.record.spec.stonesPerTurn == 1;
    return game;
}

} // namespace inarow::formats
