#pragma once

#include "app/model/settings.hpp"
#include "app/platform/background_job.hpp"
#include "app/storage/autosave.hpp"

#include <QDialog>

class QLineEdit;

namespace inarow {

class GameListView;
class LibraryList;
class LineLabel;

/// Past games, to search, open and delete.
class LibraryDialog : public QDialog {
    Q_OBJECT

public:
    LibraryDialog(Autosave& autosave, const Settings& settings, QWidget* parent);

signals:
    void chosen(const QString& path);

private:
    QLayout* makeButtons();
    void choose();
    void remove();
    void restore();
    void showState();

    LibraryList* list_;
    GameListView* view_;
    QLineEdit* search_;
    LineLabel* status_;
    QPushButton* open_;
    QPushButton* remove_;
    QPushButton* restore_;
    BackgroundJob settling_;
};

} // namespace inarow
