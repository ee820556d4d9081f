#pragma once

#include "app/model/settings.hpp"

#include <QDialog>

class QLabel;
class QListWidget;

namespace inarow {

/// Adds and removes Gomocup engines. It deletes itself when closed.
class EnginesDialog : public QDialog {
    Q_OBJECT

public:
    EnginesDialog(Settings& settings, QWidget* parent);

    void add(const QString& program);

private:
    void browse();
    void removeCurrent();
    void refresh();

    Settings& settings_;
    QListWidget* list_;
    QLabel* error_;
    QPushButton* remove_ = nullptr;
};

} // namespace inarow
