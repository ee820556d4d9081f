#include "app/practice/mistakes.hpp"

#include "engine/review/review_notes.hpp"

#include <algorithm>
#include <functional>

namespace inarow {
namespace {

/// A mistake is stored with the stones before it, and the progress must stay small.
constexpr int latestMistake = 1000;

/// The name of the profile that played in this seat, or none.
QString profileIn(Seat seat, const GameController& controller, const Progress& progress) {
    const Record& record = controller.model().record();
    const Participant& seated = record.participants.at(indexOf(seat));
    if (!controller.isHuman(seat) || seated.level != 0 || (record.imported && seated.name.empty()))
        return {};
    int peopleHere = 0;
    for (int index = 0; index < record.spec.players; ++index)
        peopleHere += int{controller.isHuman(seatAt(index))};
    const Profile* const named = progress.family().profileOf(record, seat);
    // Online, people often go by another name.
    const bool nameless =
        seated.name.empty() || (named == nullptr && !controller.permissions().changeSeats);
    if (peopleHere == 1 && nameless)
        return progress.current().name;
    return named != nullptr ? named->name : QString();
}

bool isWorthPractising(const review::Step& step, const Ply& ply) {
    return step.blamed() && step.verdict->grade != review::Grade::Inaccuracy &&
           ply.move.isStone() && step.verdict->better && step.verdict->better->isStone();
}

Mistake mistakeAt(int index, const Record& record, const std::vector<NodeId>& nodes,
                  const review::Review& steps) {
    const auto notesOf = [&](int at) {
        return review::withStep({}, steps[at], record.spec.players).properties;
    };
    Mistake mistake{.spec = record.spec,
                    .setup = record.setup,
                    .played = record.tree.ply(nodes[index]).move,
                    .before = notesOf(index - 1),
                    .after = notesOf(index)};
    for (int at = 1; at < index; ++at)
        mistake.moves.push_back(record.tree.ply(nodes[at]).move);
    return mistake;
}

/// The profile's mistakes on this line that the review no longer blames.
QList<Mistake> clearedOf(const Profile& profile, const Record& record,
                         const std::vector<NodeId>& nodes, const review::Review& steps) {
    QList<Mistake> cleared = profile.mistakes;
    cleared.removeIf([&](const Mistake& known) {
        const auto index = static_cast<int>(known.moves.size()) + 1;
        if (index >= std::ssize(nodes) || !steps[index].verdict || steps[index].blamed())
            return true;
        const Mistake here = mistakeAt(index, record, nodes, steps);
        return !here.samePosition(known) || here.played != known.played;
    });
    return cleared;
}

} // namespace

void collectMistakes(const GameController& controller, const std::vector<NodeId>& nodes,
                     const review::Review& steps, Progress& progress) {
    const GameModel& model = controller.model();
    const Record& record = model.record();
    // In a study line, one person moved for every side.
    const std::vector<NodeId> played = record.tree.pathTo(model.game().head());
    const auto length = std::min<std::ptrdiff_t>(
        std::mismatch(played.begin(), played.end(), nodes.begin() + 1, nodes.end()).first -
            played.begin(),
        latestMistake - std::ssize(record.setup.stones));

    for (int seat = 0; seat < record.spec.players; ++seat) {
        const QString name = profileIn(seatAt(seat), controller, progress);
        if (name.isEmpty())
            continue;
        if (const QList<Mistake> cleared =
                clearedOf(*progress.family().find(name), record, nodes, steps);
            !cleared.isEmpty())
            progress.dropMistakes(cleared, name);
        std::vector<int> errors;
        for (int index = 1; index <= length; ++index) {
            const Ply& ply = record.tree.ply(nodes[index]);
            if (ply.seat == seatAt(seat) && isWorthPractising(steps[index], ply))
                errors.push_back(index);
        }
        std::ranges::stable_sort(errors, std::greater(),
                                 [&steps](int index) { return steps[index].verdict->loss; });
        errors.resize(std::min<std::size_t>(errors.size(), mostMistakesOfAGame));
        std::ranges::sort(errors);
        QList<Mistake> mistakes;
        for (const int index : errors)
            mistakes.append(mistakeAt(index, record, nodes, steps));
        if (!mistakes.isEmpty())
            progress.addMistakes(mistakes, name);
    }
}

std::unique_ptr<Puzzle> puzzleOf(const Mistake& mistake, const review::Effort& effort) {
    const std::optional<Position> position = mistake.position();
    if (!position || position->check(mistake.played, Judging::Record) != Refusal::None)
        return nullptr;
    Record notes{.spec = mistake.spec};
    const NodeId node = notes.tree.append(
        NodeId::Root, {mistake.played, position->seatToMove(), position->toMove()});
    notes.tree.setNotes(NodeId::Root, {.properties = mistake.before});
    notes.tree.setNotes(node, {.properties = mistake.after});
    const std::optional<review::Step> before = review::stepAt(notes, NodeId::Root);
    const std::optional<review::Step> after = review::stepAt(notes, node);
    if (!before || !after || !after->blamed() ||
        position->check(*after->verdict->better) != Refusal::None)
        return nullptr;
    return std::make_unique<Puzzle>(*position, mistake.played, before->evaluation, *after, effort);
}

} // namespace inarow
