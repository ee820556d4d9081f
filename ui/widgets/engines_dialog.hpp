#pragma once

#include "app/model/settings.hpp"

#include <QDialog>

class QCheckBox;
class QLabel;
class QListWidget;
class QSpinBox;

namespace inarow {

/// Adds, removes and sets up Gomocup engines. It deletes itself when closed.
class EnginesDialog : public QDialog {
    Q_OBJECT

public:
    EnginesDialog(Settings& settings, QWidget* parent);

    void add(const QString& program);

private:
    QWidget* makeOptions();
    void showOptions();
    void setOption(int EngineEntry::*option, int value);
    void browse();
    void removeCurrent();
    void refresh();

    Settings& settings_;
    QListWidget* list_;
    QSpinBox* threads_;
    QSpinBox* memory_;
    QCheckBox* analyst_;
    QWidget* options_;
    QLabel* error_;
    QPushButton* remove_ = nullptr;
};

} // namespace inarow
