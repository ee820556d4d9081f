#include "app/progress/game_rater.hpp"

#include "app/model/characters.hpp"
#include "app/model/phrases.hpp"

namespace inarow {

GameRater::GameRater(const GameController& controller, Progress& progress, QObject* parent)
    : QObject(parent), controller_(controller), progress_(progress) {
    const GameModel* const model = &controller.model();
    connect(model, &GameModel::gameWon, this, &GameRater::rate);
    connect(model, &GameModel::gameDrawn, this, &GameRater::rate);
    connect(model, &GameModel::gameLoaded, this, &GameRater::refresh);
    connect(model, &GameModel::recordChanged, this, &GameRater::refresh);
    connect(&progress, &Progress::changed, this, &GameRater::refresh);
}

std::optional<GameResult> GameRater::result() const {
    const Record& record = controller_.model().record();
    if (record.id.empty() || record.spec.players != 2 || !controller_.permissions().actUnasked)
        return std::nullopt;
    GameResult result{QString::fromStdString(record.id),
                      record.spec,
                      {record.participants[0], record.participants[1]}};
    for (const Seat seat : {Seat::First, Seat::Second}) {
        if (const Profile* const profile = progress_.family().profileOf(record, seat))
            result.players.at(indexOf(seat)).name = profile->name.toStdString();
    }
    if (const Position& live = controller_.model().live(); live.outcome().won())
        result.winner = live.seatOf(live.outcome().winner);
    return result;
}

void GameRater::rate() {
    const Record& record = controller_.model().record();
    const std::optional<GameResult> finished = result();
    const Family before = progress_.family();
    if (!finished || record.assisted || !before.rates(finished->players) ||
        before.ratedGames.contains(finished->id))
        return;
    ratedGame_ = record.id;
    changes_.clear();
    progress_.rate(*finished);
    changes_ = changesSince(before, *finished);
    refresh();
}

QString GameRater::changesSince(const Family& before, const GameResult& result) const {
    QStringList sentences;
    for (const Seat seat : {Seat::First, Seat::Second}) {
        const Participant& player = result.players.at(indexOf(seat));
        if (before.profileOf(player) == nullptr)
            continue;
        const Standing was = before.profileOf(player)->standing(result.spec);
        const Standing now = progress_.family().profileOf(player)->standing(result.spec);
        if (now.beaten != was.beaten)
            sentences << tr("A first win against %1!")
                             .arg(Character::at(result.players.at(1 - indexOf(seat)).level).name);
        const int gain = now.rating.rounded() - was.rating.rounded();
        //: A name, the new rating and its change, as in "Ann is now rated 650 (+50)."
        sentences << tr("%1 is now rated %2 (%3).")
                         .arg(Phrases::name(controller_.model().record(), seat),
                              QString::number(now.rating.rounded()),
                              (gain < 0 ? QStringLiteral("−%1") : QStringLiteral("+%1"))
                                  .arg(std::abs(gain)));
    }
    return Phrases::paragraph(sentences);
}

QString GameRater::whyNotRated() const {
    const Record& record = controller_.model().record();
    const Position& live = controller_.model().live();
    const std::optional<GameResult> game = result();
    if (!game || record.imported)
        return {};
    const Family& family = progress_.family();
    if (family.rates(game->players)) {
        if (family.ratedGames.contains(game->id))
            return tr("This game has been rated, and counts only once.");
        return record.assisted
                   ? tr("Not rated: there was an undo, a hint, a threat mark or other help.")
                   : QString();
    }
    for (const Seat seat : {Seat::First, Seat::Second}) {
        const Participant& player = game->players.at(indexOf(seat));
        const Participant& other = game->players.at(1 - indexOf(seat));
        if (player.level != 0 || family.profileOf(player) != nullptr)
            continue;
        const QString guest = Phrases::name(record, seat);
        if (live.outcome().over() && other.level > 0 && other.level <= topLevel)
            return tr("Not rated: %1 has no profile.").arg(guest);
        if (live.plies() == 0 && family.profiles.size() > 1 && family.profileOf(other) != nullptr)
            //: It is shown under the players, where a click changes them.
            return tr("%1 is a guest. For a rated game, click here and choose a profile.")
                .arg(guest);
    }
    return {};
}

void GameRater::refresh() {
    const Record& record = controller_.model().record();
    const bool justRated = !record.id.empty() && record.id == ratedGame_ && !record.assisted;
    const QString remark = justRated ? changes_ : whyNotRated();
    if (std::exchange(remark_, remark) != remark)
        emit remarkChanged(remark);
}

} // namespace inarow
