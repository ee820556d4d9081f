#pragma once

#include "app/model/settings.hpp"
#include "ui/files/diagrams.hpp"

#include <QCoreApplication>
#include <QPageLayout>

class QPagedPaintDevice;

namespace inarow {

/// A game on paper: its heading, and then its diagrams with their comments, in columns.
/// It may be made and drawn on any thread.
class Handout {
    Q_DECLARE_TR_FUNCTIONS(Handout)

public:
    /// Of the line down to a node.
    Handout(Record record, NodeId end, bool withVariations, BoardStyle style);

    /// A4, or Letter where that is the custom.
    static QPageLayout usualPage();

    const Diagrams& diagrams() const { return diagrams_; }
    QString title() const;
    /// False if the device cannot be drawn on.
    bool print(QPagedPaintDevice& device) const;
    QByteArray pdf() const;

private:
    class Pages;

    void printHeading(Pages& pages) const;
    void printComment(Pages& pages, NodeId node) const;
    QString nameOf(NodeId node) const;
    QString movesOf(const Diagram& diagram) const;
    QString captionOf(std::size_t index) const;

    Record record_;
    BoardStyle style_;
    Diagrams diagrams_;
};

} // namespace inarow
