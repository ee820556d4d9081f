#pragma once

#include "ui/files/board_export.hpp"
#include "ui/files/exporter.hpp"

namespace inarow {

/// The ways for the position on view to leave the window: as text or as a picture.
class ExportActions : public Exporter {
    Q_OBJECT

public:
    ExportActions(MainWindow& window, GameController& controller, Settings& settings,
                  Notices& notices);

private:
    void copyMoves();
    std::shared_ptr<const BoardExport> picture() const;
    void copyPicture(bool svg);
    void askToExport();
    QString noteOn(const BoardExport& picture) const;

    GameController& controller_;
    QAction* numbered_;
};

} // namespace inarow
