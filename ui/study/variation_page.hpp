#pragma once

#include "app/analysis/variation_editor.hpp"
#include "app/model/settings.hpp"

#include <QWidget>

namespace inarow {

/// The variation graph, and the buttons that rearrange it.
class VariationPage : public QWidget {
    Q_OBJECT

public:
    VariationPage(GameController& controller, const Settings& settings, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    VariationEditor editor_;
    QAction* promote_;
    QAction* remove_;
    QAction* undo_;
    QWidget* undoButton_;
};

} // namespace inarow
