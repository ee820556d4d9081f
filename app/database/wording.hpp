#pragma once

#include <QCoreApplication>

namespace inarow::database {

/// The translation context of this layer's messages. They have no capital and no full stop.
struct Wording {
    Q_DECLARE_TR_FUNCTIONS(inarow::database::Wording)
};

} // namespace inarow::database
