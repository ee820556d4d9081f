#pragma once

#include "app/model/settings.hpp"
#include "app/platform/background_job.hpp"
#include "app/storage/autosave.hpp"

#include <QDialog>

class QLineEdit;

namespace inarow {

class GameListView;
class LibraryFilters;
class LibraryList;
class LineLabel;

/// Past games, to search, filter, open and delete.
class LibraryDialog : public QDialog {
    Q_OBJECT

public:
    LibraryDialog(Autosave& autosave, const Settings& settings, QWidget* parent);

signals:
    void chosen(const QString& path);

private:
    QLayout* makeStatusRow();
    QLayout* makeButtons();
    void choose();
    void remove();
    void restore();
    void showState();
    QString whyEmpty() const;

    LibraryList* list_;
    GameListView* view_;
    QLineEdit* search_;
    LibraryFilters* filters_;
    LineLabel* status_;
    QPushButton* showAll_;
    QPushButton* open_;
    QPushButton* remove_;
    QPushButton* restore_;
    BackgroundJob settling_;
};

} // namespace inarow
