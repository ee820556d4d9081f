#include "ui/widgets/help_dialogs.hpp"

#include "app/model/phrases.hpp"
#include "app/model/rules_text.hpp"
#include "ui/widgets/font_scale.hpp"
#include "ui/widgets/icons.hpp"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMenuBar>
#include <QRegularExpression>
#include <QScreen>
#include <QTextBrowser>

namespace inarow {
namespace {

QString tagged(const char* tag, const QString& text) {
    return QStringLiteral("<%1>%2</%1>").arg(QLatin1String(tag), text.toHtmlEscaped());
}

/// Without its dots, or the mnemonic that Chinese puts in brackets.
QString bareText(const QAction& action) {
    static const QRegularExpression trimmings(QStringLiteral(R"(\(&\w\)|…)"));
    return action.text().remove(trimmings).remove(u'&');
}

QString keyRow(const QString& what, const QString& keys) {
    return QStringLiteral("<tr>%1<td>%2</td></tr>").arg(tagged("td", what), tagged("b", keys));
}

void showPage(QWidget* parent, const QString& title, QWidget* page, QSize size = {}) {
    auto* const dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* const layout = new QVBoxLayout(dialog);
    page->setAccessibleName(title);
    layout->addWidget(page);
    layout->addWidget(buttons);
    if (size.isValid())
        dialog->resize(withFont(size).boundedTo(dialog->screen()->availableSize() - QSize(10, 40)));
    dialog->show();
}

QWidget* readingPage(const QString& html) {
    auto* const page = new QTextBrowser;
    page->setFrameShape(QFrame::NoFrame);
    page->document()->setDocumentMargin(16);
    page->setHtml(html);
    return page;
}

} // namespace

void HelpDialogs::showRules(QWidget* parent, const Record& record, BoardStyle style) {
    QString html = tagged("h2", Phrases::summary(record.spec));
    for (const RulesText::Section& section :
         RulesText::of(record.spec, record.clock, style, record.setup.toMove))
        html += tagged("h3", section.heading) + tagged("p", section.text).replace(u'\n', "<br>");
    showPage(parent, tr("Rules of this game"), readingPage(html), {540, 480});
}

void HelpDialogs::showShortcuts(QWidget* parent, const QMenuBar& menus) {
    const auto heading = [](const QString& text) {
        return QStringLiteral("<tr><td colspan=2>%1</td></tr>").arg(tagged("h3", text));
    };
    QString rows =
        heading(tr("On the board")) +
        keyRow(tr("Step through the moves"), tr("Left and Right, while there is no cursor")) +
        keyRow(tr("Show or hide the cursor"), tr("Up or Down; Esc")) +
        keyRow(tr("Move the cursor"), tr("Arrows; with Shift, ten at a time")) +
        keyRow(tr("Play at the cursor"), tr("Enter or Space")) +
        keyRow(tr("Play a point by name"), tr("Type it, such as h8, then Enter"));
    for (const QMenu* const menu : menus.findChildren<QMenu*>()) {
        QString section;
        for (const QAction* const action : menu->actions()) {
            if (!action->shortcut().isEmpty())
                section += keyRow(bareText(*action),
                                  action->shortcut().toString(QKeySequence::NativeText));
        }
        if (!section.isEmpty())
            rows += heading(bareText(*menu->menuAction())) + section;
    }
    showPage(parent, tr("Keyboard shortcuts"),
             readingPage(QStringLiteral("<table cellpadding=3 width=100%>%1</table>").arg(rows)),
             {540, 620});
}

void HelpDialogs::showAbout(QWidget* parent) {
    auto* const picture = new QLabel;
    picture->setPixmap(icon("inarow").pixmap({96, 96}, parent->devicePixelRatio()));
    auto* const words = new QLabel(
        tagged("h2", tr("In a Row %1").arg(QCoreApplication::applicationVersion())) +
        tagged("p", tr("Every K-in-a-row game, from tic-tac-toe to Gomoku.")) +
        tagged("p", tr("Free software under the MIT licence. Made with Qt %1.").arg(qVersion())) +
        tagged("p", QCoreApplication::translate(
                        "About", "The Chinese and Russian texts are model-translated.")));
    auto* const page = new QWidget;
    auto* const layout = new QHBoxLayout(page);
    layout->setSpacing(18);
    layout->addWidget(picture);
    layout->addWidget(words);
    showPage(parent, tr("About In a Row"), page);
}

} // namespace inarow
