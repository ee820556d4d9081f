#include "app/progress/repetition.hpp"

#include <array>

namespace inarow {
namespace {

/// By the number of successes.
constexpr std::array daysToWait{1, 3, 7, 21};

} // namespace

bool Repetition::learnt() const {
    return successes >= std::ssize(daysToWait);
}

Repetition Repetition::after(bool succeeded, QDate today) const {
    if (!succeeded)
        return {0, today.addDays(daysToWait.front())};
    if (!isDue(today) || learnt())
        return *this;
    Repetition next{successes + 1};
    next.due = today.addDays(next.learnt() ? daysToWait.back() : daysToWait.at(next.successes));
    return next;
}

} // namespace inarow
