#include "tests/ui/desktop/random_files.hpp"

#include "app/formats/writing.hpp"
#include "app/model/settings.hpp"

namespace inarow::test {
namespace {

Record randomTable(Dice& dice) {
    Record record{.spec = randomSpec(dice, dice.oneIn(10) ? 60 : 9)};
    if (dice.oneIn(8) && record.spec.opening == Opening::Free)
        record.setup = randomSetup(dice, record.spec);
    for (int seat = 0; seat < record.spec.players; ++seat) {
        // No engine is ever added, so a seat with one only fails.
        record.participants.at(seat) =
            dice.pick(std::array<Participant, 7>{{{},
                                                  {},
                                                  {"Åsa <b>&"},
                                                  {.level = 1},
                                                  {.level = 4},
                                                  {.level = topLevel},
                                                  {"oak", engineLevel}}});
    }
    if (dice.oneIn(4))
        record.clock = {dice.oneIn(2) ? TimeControl::Kind::Total : TimeControl::Kind::PerMove,
                        Milliseconds(dice.between(50, 3000))};
    return record;
}

QByteArray soundFile(Dice& dice) {
    Game game(randomTable(dice));
    for (int left = dice.between(0, 24); left > 0 && !game.position().outcome().over(); --left)
        std::ignore = game.play(randomMove(dice, game.position()));
    addRandomVariations(dice, game, dice.oneIn(2) ? 3 : 0);
    const QByteArray bytes = formats::write(game.record(), dice.pick(formats::writableFormats));
    return bytes.isEmpty() ? formats::write(game.record(), formats::Format::InARow) : bytes;
}

void damage(Dice& dice, QByteArray& bytes) {
    const int place = dice.between(0, static_cast<int>(bytes.size()));
    if (dice.oneIn(4))
        bytes.truncate(place);
    else if (dice.oneIn(2))
        bytes.insert(place, bytes.mid(dice.between(0, place), dice.between(1, 20)));
    else
        bytes.replace(place, dice.between(0, 8),
                      QByteArray(1, static_cast<char>(dice.between(0, 255))));
}

} // namespace

QByteArray randomFile(Dice& dice) {
    QByteArray bytes = soundFile(dice);
    if (dice.oneIn(8))
        bytes += soundFile(dice);
    for (int blows = dice.oneIn(3) ? dice.between(1, 4) : 0; blows > 0; --blows)
        damage(dice, bytes);
    return bytes;
}

} // namespace inarow::test
