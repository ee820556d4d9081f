#include "app/engines/external_engine.hpp"

#include "app/engines/engine_process.hpp"
#include "app/text/in_words.hpp"
#include "engine/gomocup/gomocup.hpp"

#include <QFileInfo>

#include <utility>

namespace inarow {
namespace {

using Swap2 = gomocup::Dialect::Swap2;

/// Rapfi throws input away until a moment after it has printed its move.
constexpr std::chrono::milliseconds timeToListen{5};

} // namespace

ExternalEngine::ExternalEngine(QString program, QStringList arguments, QObject* parent)
    : QObject(parent), program_(std::move(program)), arguments_(std::move(arguments)),
      timer_(this) {
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this,
            [this] { stage_ == Stage::Pending ? begin() : timeOut(); });
}

ExternalEngine::~ExternalEngine() {
    dismiss();
}

QString ExternalEngine::name() const {
    return EngineProcess::plainText(
        gomocup::engineName(QFileInfo(program_).fileName().toStdString()));
}

QString ExternalEngine::illegalMove(const std::string& line, Move move, Refusal refusal) {
    return tr("played an illegal move, “%1”: %2")
        .arg(EngineProcess::plainText(line), refusal == Refusal::OffBoard
                                                 ? tr("it is off the board")
                                                 : inWords(describe(refusal, move)));
}

void ExternalEngine::requestMove(const Position& position, const gomocup::TimeLimits& limits) {
    cancel();
    position_ = position;
    limits_ = limits;
    asked_.start();
    stage_ = Stage::Pending;
    timer_.start(process_ == nullptr ? std::chrono::milliseconds{} : timeToListen);
}

void ExternalEngine::cancel() {
    // Nothing but END stops an engine's search.
    if (stage_ > Stage::Pending)
        dismiss();
    stage_ = Stage::Idle;
    timer_.stop();
}

void ExternalEngine::begin() {
    const OpeningStep::Kind step = position_.openingStep().kind;
    if (const std::optional<Message> why = gomocup::whyUnplayable(position_))
        fail(tr("cannot play this game: %1").arg(inWords(*why)));
    else if (!plan_.empty() && planFrom_.spec() == position_.spec() &&
             planFrom_.openingStep().kind == step && planFrom_.toMove() == position_.toMove() &&
             planFrom_.board() == position_.board())
        deliver();
    else if ((step == OpeningStep::Kind::Place && position_.plies() > 0) ||
             (position_.inOpening() &&
              (dialect_.swap2 == Swap2::Missing || position_.spec().opening != Opening::Swap2)))
        decline(); // The protocol cannot ask for the rest of a placing, or for Renju's openings.
    else if (process_ != nullptr && session_.reaches(position_))
        ask();
    else
        launch();
}

void ExternalEngine::launch() {
    dismiss();
    session_ = gomocup::EngineSession(dialect_, resources_);
    stray_.clear();
    stage_ = Stage::Starting;
    timer_.start(patience_.atStart);
    auto* const process = new EngineProcess(this);
    process_ = process;
    connect(process, &EngineProcess::lineRead, this, &ExternalEngine::hear);
    connect(process, &EngineProcess::broke, this, [this](const QString& cause) {
        // Between moves nobody is waiting, and the next request starts the program again.
        stage_ > Stage::Pending ? retryOrFail(cause) : dismiss();
    });
    const std::string start = gomocup::EngineSession::start(position_.spec());
    process->start(program_, arguments_);
    process->send(start);
}

void ExternalEngine::ask() {
    stage_ = Stage::Thinking;
    stray_.clear();
    gomocup::TimeLimits limits = limits_;
    if (limits.startCounts)
        limits.turn =
            std::max(limits.turn - std::chrono::milliseconds(asked_.elapsed()), limits.turn / 10);
    // Silence may mean that it lacks SWAP2BOARD, which must be known before the flag falls.
    const bool hurried = limits.startCounts && position_.inOpening();
    timer_.start(hurried ? limits.turn * 3 / 4 : limits.turn + patience_.pastTurn);
    if (hurried)
        limits.turn /= 2;
    process_->send(session_.ask(position_, limits));
}

void ExternalEngine::hear(const std::string& line) {
    const auto [word, rest] = gomocup::splitWord(line);
    const QString plain = EngineProcess::plainText(line);
    if (word == "MESSAGE") {
        emit said(EngineProcess::plainText(rest));
    } else if (word == "DEBUG" || stage_ <= Stage::Pending) {
        return;
    } else if (word == "ERROR" || word == "UNKNOWN") {
        const GameSpec& spec = position_.spec();
        if (stage_ == Stage::Starting)
            fail(tr("refused a %1×%2 board: “%3”").arg(spec.width).arg(spec.height).arg(plain));
        else if (session_.askedTurn())
            launch(); // It may have missed part of the question, and a fresh run cannot.
        else
            retryOrFail(tr("refused to move: “%1”").arg(plain), word == "ERROR");
    } else if (stage_ == Stage::Starting && word == "OK") {
        ask();
    } else if (stage_ == Stage::Starting) {
        stray_ = plain;
    } else if (word == "SUGGEST" && stray_ != plain) {
        stray_ = plain;
        process_->send("PLAY " + rest + "\r\n");
    } else {
        hearAnswer(line);
    }
}

std::vector<Move> ExternalEngine::movesIn(const std::string& line) const {
    const bool choosing = !position_.choices().empty();
    if (choosing && gomocup::splitWord(line).first == "SWAP")
        return {Move::takeBlack()};
    if (gomocup::isPass(line))
        return {Move::pass()};
    const std::vector<Cell> cells = gomocup::parsePoints(line, position_.spec().height);
    std::vector<Move> moves;
    if (choosing && cells.size() == 1)
        moves = {Move::takeWhite()};
    else if (cells.size() == 2 && position_.check(Move::addTwo()) == Refusal::None)
        moves = {Move::addTwo()};
    else if (std::ssize(cells) != std::max(position_.openingStep().stonesLeft, 1))
        return {};
    for (const Cell cell : cells)
        moves.push_back(Move::stone(cell));
    return moves;
}

void ExternalEngine::hearAnswer(const std::string& line) {
    const std::vector<Move> moves = movesIn(line);
    if (moves.empty()) {
        stray_ = EngineProcess::plainText(line);
        return;
    }
    Position trial = position_;
    for (const Move move : moves) {
        const Refusal refusal = trial.play(move);
        if (refusal == Refusal::None)
            continue;
        fail(illegalMove(line, move, refusal));
        return;
    }
    if (moves.front() == Move::pass())
        session_.passed();
    else if (!position_.inOpening())
        session_.answered({moves.front().cell(), position_.toMove()});
    plan_ = moves;
    deliver();
}

void ExternalEngine::deliver() {
    const Move move = plan_.front();
    plan_.erase(plan_.begin());
    if (!plan_.empty()) {
        planFrom_ = position_;
        std::ignore = planFrom_.play(move);
    }
    stage_ = Stage::Idle;
    timer_.stop();
    emit moved(move);
}

void ExternalEngine::timeOut() {
    const QString cause =
        stage_ == Stage::Starting ? tr("did not answer START in time") : tr("did not move in time");
    retryOrFail(stray_.isEmpty() ? cause : tr("%1; its last words were “%2”").arg(cause, stray_));
}

// No answer came. If the question went beyond the required protocol, that is no failure yet: a
// fresh run gets it in another form. `understood` means that the engine may know the command.
void ExternalEngine::retryOrFail(const QString& cause, bool understood) {
    if (stage_ == Stage::Thinking && position_.inOpening()) {
        const bool mayWantFields =
            understood && dialect_.swap2 == Swap2::Points && position_.plies() > 0;
        dialect_.swap2 = mayWantFields ? Swap2::Fields : Swap2::Missing;
    } else if (stage_ == Stage::Thinking && session_.askedWithPass()) {
        dialect_.passes = false;
    } else {
        fail(cause);
        return;
    }
    dismiss();
    begin();
}

void ExternalEngine::decline() {
    stage_ = Stage::Idle;
    timer_.stop();
    emit declined();
}

void ExternalEngine::fail(const QString& cause) {
    dismiss();
    cancel();
    //: An engine's name and what it did, such as "wine crashed".
    emit failed(tr("%1 %2").arg(name(), cause));
}

void ExternalEngine::dismiss() {
    if (process_ != nullptr)
        std::exchange(process_, nullptr)->dismiss();
}

} // namespace inarow
