#pragma once

#include <QCoreApplication>

namespace inarow {

/// Who the computer is at one of its levels.
struct Character {
    Q_DECLARE_TR_FUNCTIONS(Character)

public:
    QString name;
    /// A sentence on who it is and how it plays.
    QString line;

    /// A level out of range is taken as the nearest there is.
    static Character at(int level);
};

} // namespace inarow
