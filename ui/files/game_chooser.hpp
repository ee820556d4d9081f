#pragma once

#include "game_source.hpp"
#include "settings.hpp"

#include <QDialog>

namespace inarow {

class GameListView;

/// Asks which of a file's games to open.
class GameChooser : public QDialog {
    Q_OBJECT

public:
    GameChooser(const GameSource& source, const formats::GameFile& file, const Settings& settings,
                QWidget* parent);

    int index() const;

private:
    GameListView* view_;
};

} // namespace inarow
