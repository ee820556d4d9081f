#pragma once

#include "app/model/settings.hpp"
#include "app/storage/game_source.hpp"

#include <QDialog>

namespace inarow {

class CollectionList;
class GameListView;
class LineLabel;

/// Asks which of a file's games to open.
class GameChooser : public QDialog {
    Q_OBJECT

public:
    /// It starts at the source's pick, which must be set.
    GameChooser(const GameSource& source, const Settings& settings, QWidget* parent);

    /// The source, with the chosen game as its pick.
    GameSource picked() const;

    void accept() override;

private:
    void showState();

    GameSource source_;
    CollectionList* list_;
    GameListView* view_;
    LineLabel* status_;
    QPushButton* open_;
};

} // namespace inarow
