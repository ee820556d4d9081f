#include "app/formats/writing.hpp"
#include "tests/app/formats/files.hpp"
#include "tests/support/games.hpp"
#include "tests/support/random_games.hpp"
#include "tests/support/suites.hpp"

#include <inarow/rule_sets.hpp>

using namespace inarow;
using namespace inarow::formats;

class RoundTripTest : public QObject {
    Q_OBJECT

    static std::string randomText(test::Dice& dice) {
        static constexpr std::array pieces{"a",  "]", "\\", "[",   ":",  ")",
                                           "(;", "é", "五", "1,2", " x", "\nx"};
        std::string text = "t";
        while (!dice.oneIn(4))
            text += dice.pick(pieces);
        return text + 't';
    }

    static Record randomRecord(test::Dice& dice, const GameSpec& spec) {
        Record start{.spec = spec, .draws = dice.between(0, 2), .date = "2026-03-14"};
        if (dice.oneIn(4))
            start.setup = test::randomSetup(dice, spec);
        for (int seat = 0; seat < spec.players; ++seat)
            start.participants.at(seat) = {randomText(dice), dice.between(0, 8),
                                           dice.between(0, 3)};
        start.clock = {static_cast<TimeControl::Kind>(dice.between(0, 2)),
                       Milliseconds(dice.between(0, 9999)), Milliseconds(dice.between(0, 99))};
        Game game(start);
        for (int plies = dice.between(1, 40); plies > 0 && !game.position().outcome().over();
             --plies)
            std::ignore = game.play(test::randomMove(dice, game.position()),
                                    Milliseconds(dice.between(0, 2)));
        test::addRandomVariations(dice, game, dice.between(0, 3));
        while (dice.oneIn(4))
            game.undo();
        const Cell cell{dice.between(0, spec.width - 1), dice.between(0, spec.height - 1)};
        game.setNotes(
            static_cast<NodeId>(dice.between(0, static_cast<int>(game.tree().size()) - 1)),
            {randomText(dice),
             {{cell, Mark::Shape::Label, randomText(dice)}, {cell, Mark::Shape::Cross}},
             {{"XY", {"", "a\\]b"}}}});
        Record record = game.record();
        record.thinking = Milliseconds(dice.between(0, 500));
        return record;
    }

    /// Every rule set with every opening that it allows, and then any mix of their parts.
    static std::vector<Record> records() {
        test::Dice dice(1);
        std::vector<Record> all;
        for (const RuleSet& rules : ruleSets()) {
            for (const std::string_view opening : openingNames()) {
                const GameSpec spec = test::rules(rules.name, openingNamed(opening).value());
                for (int i = 0; i < 4 && !validate(spec); ++i)
                    all.push_back(randomRecord(dice, spec));
            }
        }
        for (int i = 0; i < 150; ++i)
            all.push_back(randomRecord(dice, test::randomSpec(dice, dice.oneIn(8) ? 52 : 9)));
        return all;
    }

    static bool sameTree(const Record& a, const Record& b) {
        NodeId y = NodeId::Root;
        for (NodeId x = NodeId::Root; x != NodeId::None;
             x = a.tree.following(x), y = b.tree.following(y)) {
            if (y == NodeId::None || a.tree.ply(x) != b.tree.ply(y) ||
                a.tree.notes(x) != b.tree.notes(y) ||
                a.tree.children(x).size() != b.tree.children(y).size() ||
                (x == a.head) != (y == b.head))
                return false;
        }
        return y == NodeId::None;
    }

    static QStringList stonesAndPasses(const GameTree& tree) {
        QStringList all;
        for (NodeId node = tree.firstChild(NodeId::Root); node != NodeId::None;
             node = tree.following(node)) {
            if (tree.ply(node).move.isNumbered())
                all << QString::number(tree.moveNumber(node)) +
                           moveName(tree.ply(node).move).c_str();
        }
        all.sort();
        return all;
    }

    static QString nameOfBlack(const Game& game) {
        const Seat seat = game.position().seatOf(Colour::Black);
        return QString::fromStdString(game.record().participants.at(indexOf(seat)).name)
            .simplified();
    }

private slots:
    void inarowKeepsEverything() {
        for (const Record& record : records()) {
            const QByteArray bytes = write(record, Format::InARow);
            const LoadedGame game = test::loaded(bytes);
            const Record& again = game.record;
            VERIFY_WARNS(game, "");
            QVERIFY2(sameTree(record, again) && again.spec == record.spec &&
                         again.setup == record.setup && again.participants == record.participants &&
                         again.draws == record.draws && again.clock == record.clock &&
                         again.date == record.date && again.thinking == record.thinking,
                     bytes.constData());
        }
    }

    void otherFormatsKeepWhatTheyDoNotSayTheyLose_data() {
        QTest::addColumn<Format>("format");
        QTest::newRow("SGF") << Format::Sgf;
        QTest::newRow("psq") << Format::Psq;
        QTest::newRow("move list") << Format::MoveList;
    }
    void otherFormatsKeepWhatTheyDoNotSayTheyLose() {
        QFETCH(Format, format);
        int written = 0;
        for (const Record& record : records()) {
            const QByteArray bytes = write(record, format);
            if (bytes.isEmpty())
                continue;
            ++written;
            const QStringList lost = losses(record, format).lost;
            PartialSpec stated;
            if (lost.contains("the rules") || lost.contains("the board size"))
                stated.rules = record.spec;
            if (lost.contains("the opening rule"))
                stated.opening = record.spec.opening;
            const Game before(record);
            const Game after(test::loaded(bytes, stated).record);
            const Outcome& was = before.position().outcome();
            const Outcome& is = after.position().outcome();
            QVERIFY2(after.record().spec == record.spec, bytes.constData());
            QVERIFY2(after.position().board() == before.position().board(), bytes.constData());
            QVERIFY2(lost.contains("the result") ||
                         (is.winner == was.winner && is.over() == was.over()),
                     bytes.constData());
            QVERIFY2(lost.contains("the names") || nameOfBlack(after) == nameOfBlack(before),
                     bytes.constData());
            QVERIFY2(lost.contains("the variations and undone moves") ||
                         stonesAndPasses(after.tree()) == stonesAndPasses(record.tree),
                     bytes.constData());
        }
        QVERIFY(written > 80);
    }
};

INAROW_TEST(RoundTripTest)
#include "round_trip_test.moc"
