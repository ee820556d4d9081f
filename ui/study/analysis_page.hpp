#pragma once

#include "app/analysis/live_analysis.hpp"
#include "ui/board/board_widget.hpp"

class QComboBox;
class QLabel;
class QTreeWidget;

namespace inarow {

class LineLabel;

/// The best moves in the position on view, in a list and on the board. It thinks only while shown.
class AnalysisPage : public QWidget {
    Q_OBJECT

public:
    AnalysisPage(GameController& controller, Settings& settings, BoardWidget& board,
                 QWidget* parent = nullptr);

    const LiveAnalysis& live() const { return live_; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeList();
    void makeLinesChoice();
    void play(Move move);
    void listEngines();
    void refresh();
    QString status() const;
    QString engineNote() const;
    void draw();
    /// The choice under the pointer, on the board or in the list, or else the list's own.
    const review::AnalysisLine* pointedChoice() const;

    GameController& controller_;
    Settings& settings_;
    BoardWidget& board_;
    LiveAnalysis live_;
    LineLabel* status_;
    QLabel* opening_;
    QTreeWidget* list_;
    QComboBox* lines_;
    QComboBox* engines_;
    QLabel* engineSays_;
    QList<EngineEntry> listed_;
    int hoveredRow_ = -1;
};

} // namespace inarow
