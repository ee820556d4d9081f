#pragma once

#include "app/model/presets.hpp"
#include "app/model/settings.hpp"
#include "ui/widgets/focus_aware_view.hpp"

#include <QListWidget>

namespace inarow {

/// The presets as cards, each with a picture and, where there is room, its rule.
class PresetList : public FocusAwareView<QListWidget> {
    Q_OBJECT

public:
    explicit PresetList(const Settings& settings, QWidget* parent = nullptr);

    /// Highlights the preset that is this game, or none.
    void highlight(const GameSpec& spec);
    bool showsRules() const { return showsRules_; }

signals:
    void chosen(const inarow::GameSpec& spec);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QList<Preset> presets_ = Preset::all();
    bool showsRules_ = true;
};

} // namespace inarow
