#pragma once

#include "app/text/excerpt.hpp"
#include "app/text/in_words.hpp"

#include <QCoreApplication>

namespace inarow::formats {

/// The translation context of this layer's messages. They have no capital and no full stop.
struct Wording {
    Q_DECLARE_TR_FUNCTIONS(inarow::formats::Wording)
};

} // namespace inarow::formats
