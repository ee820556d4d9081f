#pragma once

#include "ui/files/exporter.hpp"

namespace inarow {

class Handout;

/// Prints the line on view as diagrams, or exports them to PDF.
class HandoutActions : public Exporter {
    Q_OBJECT

public:
    HandoutActions(MainWindow& window, GameController& controller, Settings& settings,
                   Notices& notices);

private:
    using Use = std::function<Continuation(const Handout&)>;

    /// A task that makes the handout of the game as it is now, and uses it if it is not too long.
    Task withHandout(Use use);
    static QString noteOn(const Handout& handout);
    void askToExport();
    void askToPrint();

    GameController& controller_;
    Notices& notices_;
    QAction* variations_;
};

} // namespace inarow
