#include "app/engines/engine_analyst.hpp"

#include "app/engines/engine_process.hpp"
#include "app/text/in_words.hpp"
#include "engine/gomocup/gomocup.hpp"
#include "engine/rules/opening.hpp"

#include <utility>

namespace inarow {
namespace {

/// Its answer shows that an engine has the extension, and that it is listening.
constexpr const char* ping = "YXSHOWINFO\r\n";
constexpr const char* stopSearch = "YXSTOP\r\n";

bool answersPing(const std::string& line) {
    return line.starts_with("MESSAGE INFO MAX_");
}

} // namespace

EngineAnalyst::EngineAnalyst(QString name, QString program, gomocup::Resources resources,
                             QObject* parent)
    : QObject(parent), name_(std::move(name)), program_(std::move(program)),
      session_({}, resources), player_(program_, {}, this), soon_(this), deadline_(this),
      pingTimer_(this), reportTimer_(this) {
    constexpr std::chrono::milliseconds moment{100};
    for (QTimer* const timer : {&soon_, &deadline_, &reportTimer_})
        timer->setSingleShot(true);
    deadline_.setTimerType(Qt::PreciseTimer);
    pingTimer_.setInterval(moment);
    reportTimer_.setInterval(moment);
    connect(&soon_, &QTimer::timeout, this, &EngineAnalyst::proceed);
    connect(&deadline_, &QTimer::timeout, this, &EngineAnalyst::timeOut);
    connect(&pingTimer_, &QTimer::timeout, this, [this] { process_->send(ping); });
    connect(&reportTimer_, &QTimer::timeout, this, &EngineAnalyst::thought);

    player_.setResources(resources);
    connect(&player_, &ExternalEngine::said, this, [this](const QString& text) {
        if (asked_ && reader_.readMessage(text.toStdString()))
            report();
    });
    connect(&player_, &ExternalEngine::moved, this, &EngineAnalyst::finish);
    connect(&player_, &ExternalEngine::failed, this, [this](const QString& message) {
        cancel();
        emit failed(message);
    });
}

EngineAnalyst::~EngineAnalyst() {
    dismiss();
}

void EngineAnalyst::setPatience(ExternalEngine::Patience patience) {
    patience_ = patience;
    player_.setPatience(patience);
}

void EngineAnalyst::ask(const Position& position, int lines, std::chrono::milliseconds time) {
    cancel();
    if (std::exchange(refusedQuestion_, false) ||
        withoutOpening(position.spec()) != withoutOpening(position_.spec())) {
        dismiss();
        extended_.reset();
    }
    position_ = withoutOpening(position);
    lines_ = lines;
    time_ = time;
    asked_ = true;
    reader_.begin(position.spec().height);
    soon_.start(0);
}

void EngineAnalyst::cancel() {
    asked_ = false;
    soon_.stop();
    reportTimer_.stop();
    player_.cancel();
    if (stage_ == Stage::Thinking) {
        enter(Stage::Stopping, patience_.pastTurn);
        process_->send(stopSearch);
    }
}

gomocup::Thinking EngineAnalyst::thinking() const {
    gomocup::Thinking thinking = reader_.thinking();
    Position trial = position_;
    for (gomocup::ScoredLine& line : thinking.lines) {
        std::size_t legal = 0;
        while (legal < line.moves.size() && trial.play(line.moves[legal]) == Refusal::None)
            ++legal;
        line.moves.resize(legal);
        for (; legal > 0; --legal)
            trial.undo();
    }
    std::erase_if(thinking.lines, [](const auto& line) { return line.moves.empty(); });
    if (std::ssize(thinking.lines) > lines_)
        thinking.lines.resize(lines_);
    return thinking;
}

void EngineAnalyst::enter(Stage stage, std::chrono::milliseconds patience) {
    stage_ = stage;
    pingTimer_.stop();
    if (stage == Stage::Off || stage == Stage::Idle)
        deadline_.stop();
    else
        deadline_.start(patience);
}

/// In any other stage, the engine's next answer leads back here.
void EngineAnalyst::proceed() {
    if (!asked_)
        return;
    soon_.stop();
    if (const std::optional<Message> why = gomocup::whyUnplayable(position_))
        fail(tr("cannot play this game: %1").arg(inWords(*why)));
    else if (extended_ == false)
        player_.requestMove(position_, {time_});
    else if (stage_ == Stage::Off)
        launch();
    else if (stage_ == Stage::Idle)
        synchronise();
}

void EngineAnalyst::launch() {
    enter(Stage::Starting, patience_.atStart);
    extended_.reset();
    stray_.clear();
    auto* const process = new EngineProcess(this);
    process_ = process;
    connect(process, &EngineProcess::lineRead, this, &EngineAnalyst::hear);
    connect(process, &EngineProcess::broke, this, &EngineAnalyst::breakDown);
    const std::string start = gomocup::EngineSession::start(position_.spec());
    process->start(program_, {});
    process->send(start);
}

void EngineAnalyst::endProbe() {
    if (!extended_)
        return askPlainly();
    process_->send(session_.setUpAnalysis(position_.spec()));
    synchronise();
}

// Rapfi throws input away until a moment after it has printed its move. If it missed a part of the
// question, it would search another position.
void EngineAnalyst::synchronise() {
    enter(Stage::Synchronising, patience_.atStart);
    pingTimer_.start();
    process_->send(ping);
}

void EngineAnalyst::think() {
    if (!asked_)
        return enter(Stage::Idle);
    enter(Stage::Thinking, time_ + patience_.pastTurn);
    hurried_ = false;
    stray_.clear();
    allowance_.start();
    process_->send(session_.askForLines(position_, time_, lines_));
}

void EngineAnalyst::hear(const std::string& line) {
    const std::string word = gomocup::splitWord(line).first;
    const bool refuses = word == "ERROR" || word == "UNKNOWN";
    switch (stage_) {
    case Stage::Starting:
        if (word == "OK") {
            enter(Stage::Probing, patience_.pastTurn);
            process_->send(std::string(ping) + "ABOUT\r\n");
        } else if (refuses) {
            askPlainly();
        }
        break;
    case Stage::Probing:
        if (answersPing(line))
            extended_ = true;
        else if (word != "MESSAGE" && word != "DEBUG")
            endProbe();
        break;
    case Stage::Synchronising:
        if (answersPing(line))
            think();
        else if (word == "ERROR")
            fail(tr("refused these rules or settings: “%1”").arg(EngineProcess::plainText(line)));
        break;
    case Stage::Thinking:
        refusedQuestion_ = refuses;
        refuses ? askPlainly() : hearThinking(line);
        break;
    case Stage::Stopping:
        if (gomocup::parseNumbers(line).size() == 2) {
            enter(Stage::Idle);
            proceed();
        }
        break;
    case Stage::Off:
    case Stage::Idle:
        break;
    }
}

void EngineAnalyst::hearThinking(const std::string& line) {
    // A long search may say more in all than the search for a move is allowed to.
    if (constexpr int renewal = 5000; allowance_.hasExpired(renewal)) {
        allowance_.start();
        process_->renewAllowance();
    }
    const auto [word, rest] = gomocup::splitWord(line);
    if (word == "INFO" || word == "MESSAGE") {
        if (word == "INFO" ? reader_.readInfo(rest) : reader_.readMessage(rest))
            report();
    } else if (gomocup::parseNumbers(line).size() == 2) {
        hearAnswer(line);
    } else if (word != "DEBUG") {
        stray_ = EngineProcess::plainText(line);
    }
}

void EngineAnalyst::hearAnswer(const std::string& line) {
    const Move move =
        gomocup::isPass(line)
            ? Move::pass()
            : Move::stone(gomocup::parsePoints(line, position_.spec().height).front());
    if (const Refusal refusal = position_.check(move); refusal != Refusal::None)
        return fail(ExternalEngine::illegalMove(line, move, refusal));
    enter(Stage::Idle);
    finish(move);
}

void EngineAnalyst::report() {
    if (!reportTimer_.isActive())
        reportTimer_.start();
}

void EngineAnalyst::finish(Move move) {
    asked_ = false;
    reportTimer_.stop();
    reader_.readAnswer(move);
    if (thinking().lines.empty()) { // Nothing that it said on the way was legal.
        reader_.begin(position_.spec().height);
        reader_.readAnswer(move);
    }
    emit answered();
}

void EngineAnalyst::timeOut() {
    if (stage_ == Stage::Probing) {
        endProbe();
    } else if (stage_ == Stage::Stopping) {
        dismiss();
        proceed();
    } else if (stage_ == Stage::Thinking && !std::exchange(hurried_, true)) {
        deadline_.start(patience_.pastTurn);
        process_->send(stopSearch);
    } else {
        const QString cause = tr("did not answer in time");
        fail(stray_.isEmpty() ? cause : tr("%1; its last words were “%2”").arg(cause, stray_));
    }
}

void EngineAnalyst::breakDown(const QString& cause) {
    if (stage_ == Stage::Probing) { // Some fall over any command that they do not know.
        askPlainly();
    } else if (stage_ == Stage::Idle || stage_ == Stage::Stopping) {
        dismiss();
        proceed();
    } else {
        fail(cause);
    }
}

/// If its trouble is not with the extension, it will have it again, and that is then told.
void EngineAnalyst::askPlainly() {
    dismiss();
    extended_ = false;
    proceed();
}

void EngineAnalyst::fail(const QString& cause) {
    const bool awaited = asked_;
    dismiss();
    cancel();
    if (awaited)
        //: An engine's name and what it did, such as "wine crashed".
        emit failed(tr("%1 %2").arg(name_, cause));
}

void EngineAnalyst::dismiss() {
    enter(Stage::Off);
    if (process_ != nullptr)
        std::exchange(process_, nullptr)->dismiss();
}

} // namespace inarow
