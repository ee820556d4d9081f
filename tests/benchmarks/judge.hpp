#pragma once

#include <inarow/position.hpp>

#include <QProcess>
#include <QRegularExpression>

namespace inarow::bench {

/// Rapfi, as the judge of what a review or the solver says. Its time is turned into nodes at the
/// speed that it has on an idle machine, so that other work does not weaken it.
class Judge {
public:
    Judge(const QString& program, double nodesPerSecond) : nodesPerSecond_(nodesPerSecond) {
        process_.start(program, {});
        if (!process_.waitForStarted())
            qFatal("the judge does not start");
    }
    Judge(const Judge&) = delete;
    Judge& operator=(const Judge&) = delete;
    ~Judge() {
        process_.write("END\n");
        process_.waitForFinished();
    }

    static bool knows(const GameSpec& spec) {
        return spec.k == 5 && spec.players == 2 && spec.stonesPerTurn == 1 &&
               spec.width == spec.height && spec.width <= 22 && spec.win <= WinCondition::Exactly &&
               spec.restriction != Restriction::Gravity;
    }

    /// Whether it sees a forced win for the colour on move within so many seconds.
    bool seesWin(Position position, double seconds) {
        const Colour mover = position.toMove();
        // It makes a five or a forced block with no word on the position, which is then played on.
        while (!position.outcome().over()) {
            const Answer answer = ask(position, seconds);
            if (answer.evaluation)
                return answer.evaluation->startsWith(position.toMove() == mover ? "+M" : "-M");
            if (position.play(Move::stone(answer.move)) != Refusal::None)
                return position.toMove() != mover;
        }
        return position.outcome().won() && position.outcome().winner == mover;
    }

private:
    struct Answer {
        Cell move{};
        std::optional<QString> evaluation{};
    };

    Answer ask(const Position& position, double seconds) {
        const GameSpec& spec = position.spec();
        const int rule = spec.restriction == Restriction::Renju ? 4 : static_cast<int>(spec.win);
        QString request = QString("START %1\nINFO rule %2\nINFO timeout_turn 0\n"
                                  "INFO timeout_match 0\nINFO max_node %3\nBOARD\n")
                              .arg(spec.width)
                              .arg(rule)
                              .arg(static_cast<qint64>(seconds * nodesPerSecond_));
        for (int ply = 0; ply < position.plies(); ++ply) {
            if (const Move move = position.moveAt(ply); move.isStone())
                request += QString("%1,%2,%3\n")
                               .arg(move.cell().column)
                               .arg(move.cell().row)
                               .arg(position.board().at(move.cell()) == position.toMove() ? 1 : 2);
        }
        // It drops what arrives just after it has moved.
        process_.waitForReadyRead(20);
        process_.write((request + "DONE\n").toUtf8());

        static const QRegularExpression move("^(\\d+),(\\d+)");
        Answer answer;
        bool stopped = false;
        while (true) {
            const QString line = readLine();
            if (const QRegularExpressionMatch cell = move.match(line); cell.hasMatch()) {
                answer.move = {cell.captured(1).toInt(), cell.captured(2).toInt()};
                return answer;
            }
            if (line.contains("Eval "))
                answer.evaluation = line.section("Eval ", 1);
            if ((line.contains("Eval +M") || line.contains("Eval -M")) &&
                !std::exchange(stopped, true))
                process_.write("STOP\n");
        }
    }

    QString readLine() {
        while (!process_.canReadLine()) {
            if (!process_.waitForReadyRead(600'000))
                qFatal("the judge has fallen silent");
        }
        return process_.readLine();
    }

    QProcess process_;
    double nodesPerSecond_;
};

} // namespace inarow::bench
