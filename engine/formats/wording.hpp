#pragma once

#include "in_words.hpp"

#include <QCoreApplication>

#include <string_view>

namespace inarow::formats {

/// The translation context of this layer's messages. They have no capital and no full stop.
struct Wording {
    Q_DECLARE_TR_FUNCTIONS(inarow::formats::Wording)
};

/// Someone's text, cut short and cleared of control characters, to be quoted in a message.
QString excerpt(std::string_view text);

} // namespace inarow::formats
