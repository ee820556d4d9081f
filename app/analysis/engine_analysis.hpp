#pragma once

#include "app/engines/engine_analyst.hpp"
#include "app/model/settings.hpp"
#include "engine/review/engine_review.hpp"

#include <QCoreApplication>

#include <stdexcept>

namespace inarow {

/// An added engine's thinking, in the terms of the computer's own analysis and review.
class EngineAnalysis {
    Q_DECLARE_TR_FUNCTIONS(EngineAnalysis)

public:
    /// It has the words of EngineAnalyst::failed().
    struct Failure : std::runtime_error {
        using std::runtime_error::runtime_error;
    };

    /// The added engine that is chosen to analyse, if any.
    static std::optional<EngineEntry> chosenIn(const Preferences& preferences);
    static std::unique_ptr<EngineAnalyst> analystFor(const EngineEntry& entry);
    /// Such as "rapfi cannot play this game: …", or nothing if it may be asked.
    static QString whyUnfit(const QString& name, const GameSpec& spec);
    /// The same, or why the computer must analyse this one position.
    static QString whyNotAsked(const QString& name, const Position& position);
    /// What its lines mean during an opening, and nothing after it.
    static QString openingCaveat(const QString& name, const Position& position);

    /// What it has said so far.
    static review::Analysis of(const EngineAnalyst& analyst);

    /// Waits for its answer, so it is not for the GUI thread. Throws Failure.
    static review::Analysis await(EngineAnalyst& analyst, const Position& position, int lines,
                                  std::chrono::milliseconds time, const std::stop_token& stop = {});
    /// For a review. It runs the engine, and waits for it, on the thread that makes it.
    static review::AskEngine asking(const EngineEntry& entry, const review::Effort& effort);
};

} // namespace inarow
