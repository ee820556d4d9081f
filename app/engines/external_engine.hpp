#pragma once

#include "engine/gomocup/engine_session.hpp"

#include <QElapsedTimer>
#include <QObject>
#include <QStringList>
#include <QTimer>

namespace inarow {

class EngineProcess;

/// A program that speaks the Gomocup protocol, as a source of moves. Nothing here waits for it.
///
/// The program starts at the first request. It starts afresh whenever a position does not follow
/// from the last one, and after a failure, so any request may come at any time.
class ExternalEngine : public QObject {
    Q_OBJECT

public:
    /// How long an engine may be silent before it counts as hung.
    struct Patience {
        std::chrono::milliseconds atStart{15'000};
        std::chrono::milliseconds pastTurn{2'000};
    };

    explicit ExternalEngine(QString program, QStringList arguments = {}, QObject* parent = nullptr);
    ~ExternalEngine() override;

    /// The cause of a failure, for an answer that the rules refuse.
    static QString illegalMove(const std::string& line, Move move, Refusal refusal);

    /// The program's file name, without "pbrain-".
    QString name() const;
    void setPatience(Patience patience) { patience_ = patience; }
    /// They count from the program's next start.
    void setResources(gomocup::Resources resources) { resources_ = resources; }

    /// Exactly one of moved(), declined() and failed() follows, from the event loop, unless it is
    /// cancelled first. A new request cancels the one before. The game must not be over.
    void requestMove(const Position& position, const gomocup::TimeLimits& limits);
    void cancel();

signals:
    /// The move is legal in the position that was asked about.
    void moved(inarow::Move move);
    /// It cannot take this step of an opening, so someone else must. It plays on afterwards.
    void declined();
    /// One line of plain text that names the engine and the cause, such as "wine crashed".
    void failed(const QString& message);
    /// A MESSAGE from the engine, cleared of control characters.
    void said(const QString& text);

private:
    enum class Stage : std::uint8_t { Idle, Pending, Starting, Thinking };

    void begin();
    void launch();
    void ask();
    void hear(const std::string& line);
    void hearAnswer(const std::string& line);
    std::vector<Move> movesIn(const std::string& line) const;
    void deliver();
    void timeOut();
    void retryOrFail(const QString& cause, bool understood = false);
    void decline();
    void fail(const QString& cause);
    void dismiss();

    QString program_;
    QStringList arguments_;
    Patience patience_;
    gomocup::Resources resources_;
    EngineProcess* process_ = nullptr;
    gomocup::Dialect dialect_;
    gomocup::EngineSession session_;
    QTimer timer_;

    Stage stage_ = Stage::Idle;
    Position position_;
    gomocup::TimeLimits limits_;
    QElapsedTimer asked_;
    /// One answer in Swap2 can hold several moves. These are still to give, from planFrom_ on.
    std::vector<Move> plan_;
    Position planFrom_;
    /// The last line that meant nothing, to quote if no answer comes.
    QString stray_;
};

} // namespace inarow
