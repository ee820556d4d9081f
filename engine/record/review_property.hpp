#pragma once

#include <inarow/notes.hpp>

namespace inarow {

/// The property in which a node keeps its review.
inline constexpr std::string_view reviewProperty = "REVIEW";

/// A review holds only for the rules, the seats and the place on the board that it was made for.
inline void dropReview(Notes& notes) {
    std::erase_if(notes.properties,
                  [](const Property& each) { return each.name == reviewProperty; });
}

} // namespace inarow
