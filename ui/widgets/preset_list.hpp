#pragma once

#include "presets.hpp"
#include "settings.hpp"

#include <QListWidget>

namespace inarow {

/// The presets as cards, each with a picture and its rule.
class PresetList : public QListWidget {
    Q_OBJECT

public:
    explicit PresetList(const Settings& settings, QWidget* parent = nullptr);

    /// Highlights the preset that is this game, or none.
    void highlight(const GameSpec& spec);

signals:
    void chosen(const inarow::GameSpec& spec);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QList<Preset> presets_ = Preset::all();
};

} // namespace inarow
