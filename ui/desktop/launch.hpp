#pragma once

#include "app/net/invitation.hpp"
#include "app/options/game_options.hpp"
#include "app/storage/folders.hpp"

#include <QStringList>

#include <variant>

namespace inarow {

/// What the command line asks the window to open with.
struct Launch {
    GameOptions game{};
    /// A game to open, or "-" for standard input.
    std::optional<QString> file{};
    std::optional<net::Invitation> invitation{};
    std::optional<std::uint64_t> seed{};
    /// With none, nothing is read from an earlier run or stored for a later one.
    Folders folders{};
};

/// The program should print this and end: help, its version, or why the call is wrong.
struct Exit {
    int status = 0;
    QString text{};
};

/// Needs no application object, and so no display.
std::variant<Launch, Exit> readCommandLine(const QStringList& arguments);

} // namespace inarow
