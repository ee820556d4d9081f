#pragma once

#include <QDate>

namespace inarow {

/// When to practise something next, by Leitner's system of spaced repetition.
struct Repetition {
    /// Successes in a row, each on or after the day that it was due.
    int successes = 0;
    /// With no date, it is due at once.
    QDate due{};

    bool isDue(QDate today) const { return !due.isValid() || due <= today; }
    /// It has outlasted the longest gap, and need not come back.
    bool learnt() const;
    /// A failure comes back tomorrow, and successes after 3, 7 and 21 days. A success before the
    /// day changes nothing.
    Repetition after(bool succeeded, QDate today) const;

    friend bool operator==(const Repetition&, const Repetition&) = default;
};

} // namespace inarow
