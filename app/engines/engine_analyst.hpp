#pragma once

#include "app/engines/external_engine.hpp"
#include "engine/gomocup/thinking.hpp"

namespace inarow {

/// A Gomocup engine, as a source of analysis. Nothing here waits for it.
///
/// An engine that has the Yixin extension runs on from one position to the next, and so keeps its
/// table. Any other is asked for a move as a player is, and its messages are read.
class EngineAnalyst : public QObject {
    Q_OBJECT

public:
    EngineAnalyst(QString name, QString program, gomocup::Resources resources = {},
                  QObject* parent = nullptr);
    ~EngineAnalyst() override;

    const QString& name() const { return name_; }
    void setPatience(ExternalEngine::Patience patience);

    /// Exactly one of answered() and failed() follows, from the event loop, unless it is cancelled
    /// first. A new question cancels the one before. The game must be on. In an opening, the
    /// question is about the stones alone.
    void ask(const Position& position, int lines, std::chrono::milliseconds time);
    void cancel();

    /// What it has said of the last position. Each line is cut short where it is not legal, and
    /// after answered() there is at least one.
    gomocup::Thinking thinking() const;

signals:
    /// It has said more. This comes at most ten times a second.
    void thought();
    void answered();
    /// One line of plain text that names the engine and the cause, such as "wine crashed".
    void failed(const QString& message);

private:
    enum class Stage : std::uint8_t {
        Off,
        Starting,
        Probing,
        Idle,
        Synchronising,
        Thinking,
        Stopping
    };

    void enter(Stage stage, std::chrono::milliseconds patience = {});
    void proceed();
    void launch();
    void endProbe();
    void synchronise();
    void think();
    void hear(const std::string& line);
    void hearThinking(const std::string& line);
    void hearAnswer(const std::string& line);
    void report();
    void finish(Move move);
    void timeOut();
    void breakDown(const QString& cause);
    void askPlainly();
    void fail(const QString& cause);
    void dismiss();

    QString name_;
    QString program_;
    gomocup::EngineSession session_;
    ExternalEngine::Patience patience_;
    ExternalEngine player_;
    EngineProcess* process_ = nullptr;
    gomocup::ThinkingReader reader_;
    QTimer soon_;
    QTimer deadline_;
    QTimer pingTimer_;
    QTimer reportTimer_;
    QElapsedTimer allowance_;

    Stage stage_ = Stage::Off;
    /// Whether it has shown that it has the extension, or that it lacks it, in this game.
    std::optional<bool> extended_;
    /// It has the extension, but refused this one question in it.
    bool refusedQuestion_ = false;
    bool asked_ = false;
    bool hurried_ = false;
    Position position_;
    int lines_ = 1;
    std::chrono::milliseconds time_{};
    /// The last line that meant nothing, to quote if no answer comes.
    QString stray_;
};

} // namespace inarow
