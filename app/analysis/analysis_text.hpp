#pragma once

#include "app/model/overlay.hpp"
#include "engine/review/analysis.hpp"
#include "engine/review/reason.hpp"

#include <QCoreApplication>

namespace inarow {

/// The findings of a review or an analysis, as words and as drawings for the board.
class AnalysisText {
    Q_DECLARE_TR_FUNCTIONS(AnalysisText)

public:
    static QString move(Move move);
    static QString line(const review::Line& line);
    /// "Missed win".
    static QString grade(review::Grade grade);
    /// "62%".
    static QString chance(review::ExpectedScore chance);
    /// "62%", or when it is proved, "won", "drawn" or "lost".
    static QString standing(const review::Evaluation& evaluation, Seat seat);
    /// "62%" or "Win in 3"; for stones placed in a swap opening, "Black 52%". An added engine's
    /// claim is "Win in 3?", and where it gives no chances there is its score or nothing.
    static QString outcome(const review::AnalysisLine& choice);
    /// The same, short enough for a cell: "W3".
    static QString label(const review::AnalysisLine& choice);
    /// What a reader must know of an added engine's lines, if anything.
    static QString caveat(const review::Analysis& analysis);
    /// What an added engine says of the seat with this name, in an evaluation that is its word.
    static QString claim(const review::Evaluation& evaluation, Seat seat, const QString& name);
    /// What to do in a swap opening. Elsewhere it is empty.
    static QString opening(const review::Analysis& analysis);

    /// The stones of a line from this position, as far as it is legal.
    static std::vector<Stone> stones(Position position, const review::Line& line);
    /// The rows and the numbered line of a reason. The position is the one before the move.
    static Overlay drawing(Position position, Move move, const review::Reason& reason);
};

} // namespace inarow
