#pragma once

#include "tests/support/table.hpp"
#include "tests/support/window.hpp"

namespace inarow::test {

/// The real window over a Table.
struct TableWindow : Table {
    Settings settings{{.animations = false}};
    MainWindow window{controller, settings};

    explicit TableWindow(Record record = {}) : Table(std::move(record)) { showAndActivate(window); }
};

} // namespace inarow::test
