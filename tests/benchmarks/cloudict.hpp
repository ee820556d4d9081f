#pragma once

#include <inarow/position.hpp>

#include <QFileInfo>
#include <QProcess>

namespace inarow::bench {

/// Cloudict, a Connect6 engine for 19×19. It searches to a depth, however long that takes.
class Cloudict {
public:
    struct Reply {
        std::vector<Move> stones;
        /// Its search for a win by double threats found them.
        bool wins = false;
        double seconds = 0;
    };

    Cloudict(const QString& program, int depth) {
        process_.setWorkingDirectory(QFileInfo(program).absolutePath());
        process_.start(QFileInfo(program).absoluteFilePath(), {});
        if (!process_.waitForStarted())
            qFatal("Cloudict does not start");
        process_.write("depth " + QByteArray::number(depth) + '\n');
    }
    Cloudict(const Cloudict&) = delete;
    Cloudict& operator=(const Cloudict&) = delete;
    ~Cloudict() {
        process_.write("quit\n");
        process_.waitForFinished();
    }

    /// The position must be at the start of a turn, and not the first.
    Reply reply(const Position& position) {
        const auto point = [&](int ply) {
            const Cell cell = position.moveAt(ply).cell();
            return QByteArray(1, static_cast<char>('A' + cell.column)) +
                   static_cast<char>('A' + cell.row);
        };
        process_.write("new white\nblack " + point(0) + point(0) + '\n');
        for (int ply = 1; ply < position.plies(); ply += 2)
            process_.write((ply % 4 == 1 ? "white " : "black ") + point(ply) + point(ply + 1) +
                           '\n');
        process_.write("next\n");

        Reply reply;
        QByteArray line;
        for (; !line.startsWith("move "); line = readLine()) {
            reply.wins = reply.wins || line.startsWith("Win by VCF");
            if (line.startsWith("VCF time :") || line.startsWith("AB Time :"))
                reply.seconds += line.mid(line.indexOf(':') + 1).toDouble();
        }
        // It writes a single stone row first.
        const QByteArray points = line.mid(5).trimmed();
        if (points.size() == 2)
            reply.stones = {Move::stone({points[1] - 'A', points[0] - 'A'})};
        for (int index = 0; index < 4 && points.size() == 4; index += 2)
            reply.stones.push_back(Move::stone({points[index] - 'A', points[index + 1] - 'A'}));
        return reply;
    }

private:
    QByteArray readLine() {
        while (!process_.canReadLine()) {
            if (!process_.waitForReadyRead(600'000))
                qFatal("Cloudict has fallen silent");
        }
        return process_.readLine();
    }

    QProcess process_;
};

} // namespace inarow::bench
