#include "tests/ui/desktop/proofreading.hpp"

#include "ui/widgets/line_label.hpp"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>
#include <QStyleOption>
#include <QTabBar>
#include <QTextEdit>
#include <QToolButton>

namespace inarow::test {
namespace {

QStringList entriesOf(const QWidget& menu) {
    QStringList texts;
    for (const QAction* const action : menu.actions())
        texts << action->text();
    return texts;
}

QStringList textsOf(const QWidget& widget) {
    QStringList texts{widget.toolTip(), widget.accessibleName(), widget.accessibleDescription(),
                      widget.windowTitle()};
    for (const char* const property : {"placeholderText", "suffix"})
        texts << widget.property(property).toString();
    if (const auto* const page = qobject_cast<const QTextEdit*>(&widget))
        texts << page->toPlainText();
    else if (qobject_cast<const QLineEdit*>(&widget) == nullptr)
        texts << widget.property("text").toString();
    if (const auto* const box = qobject_cast<const QComboBox*>(&widget)) {
        for (int index = 0; index < box->count(); ++index)
            texts << box->itemText(index);
    }
    if (const auto* const tabs = qobject_cast<const QTabBar*>(&widget)) {
        for (int index = 0; index < tabs->count(); ++index)
            texts << tabs->tabText(index);
    }
    return texts + entriesOf(widget);
}

/// Neither Russian nor Chinese has Latin words, but for names, keys and addresses.
bool hasEnglish(QString text) {
    static const QRegularExpression kept(
        R"(<[^>]*>|\S+://\S*|\S*\.(inarow|org)\S*|((Ctrl|Alt|Shift)\+)+\w*|In a Row|Long Pro|Pro|)"
        R"(Swap|Caro|Connect|Gomocup|Language|English|Shift|Enter|Home|End|PgUp|PgDown|Esc|)"
        R"(MIT|PDF|PNG|SVG|SGF|VCF|VCT)");
    static const QRegularExpression word("[A-Za-z]{3}");
    return text.remove(kept).contains(word);
}

QStringList clashesAmong(const QStringList& texts) {
    QStringList faults;
    QHash<QKeySequence, QString> owners;
    for (const QString& text : texts) {
        const QKeySequence key = QKeySequence::mnemonic(text);
        if (!key.isEmpty() && owners.contains(key))
            faults << "one mnemonic: " + owners[key] + " and " + text;
        owners[key] = text;
    }
    return faults;
}

bool isCutOff(const QWidget& widget) {
    // It shortens its text on purpose, and has the whole of it as a tool tip.
    if (dynamic_cast<const LineLabel*>(&widget) != nullptr)
        return false;
    const auto* const label = qobject_cast<const QLabel*>(&widget);
    if (label != nullptr && label->wordWrap())
        return label->heightForWidth(label->width()) > label->height();
    const bool worded =
        label != nullptr || qobject_cast<const QAbstractButton*>(&widget) != nullptr;
    return worded && !widget.property("text").toString().isEmpty() &&
           widget.width() < widget.sizeHint().width();
}

QStringList faultsOfLayout(const QWidget& widget) {
    // A Chinese mnemonic is a letter in brackets, which a button made from a menu entry would keep.
    static const QRegularExpression leftOver(R"([^ ]\([A-Z]\))");
    const QString text =
        widget.property(widget.inherits("QTextBrowser") ? "plainText" : "text").toString();
    if (widget.inherits("QToolBarExtension") || widget.objectName() == "qt_menubar_ext_button")
        return {"a bar overflows"};
    if (text.contains(leftOver) || widget.toolTip().contains(leftOver))
        return {"a mnemonic shows: " + text};
    return isCutOff(widget) ? QStringList{"cut off: " + text} : QStringList();
}

} // namespace

QStringList shortenedIn(const QWidget& window) {
    QStringList texts;
    for (const QWidget* const widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window)
            continue;
        if (const auto* const line = qobject_cast<const LineLabel*>(widget);
            line != nullptr && line->isCutShort())
            texts << line->text();
        if (const auto* const tabs = qobject_cast<const QTabBar*>(widget);
            tabs != nullptr && tabs->width() < tabs->sizeHint().width())
            texts << "the tabs from " + tabs->tabText(0);
        if (const auto* const box = qobject_cast<const QComboBox*>(widget)) {
            QStyleOptionComboBox option;
            option.initFrom(box);
            const QRect field = box->style()->subControlRect(QStyle::CC_ComboBox, &option,
                                                             QStyle::SC_ComboBoxEditField, box);
            if (box->fontMetrics().horizontalAdvance(box->currentText()) > field.width())
                texts << box->currentText();
        }
    }
    for (QString& text : texts)
        text.prepend("cut short: ");
    return texts;
}

QStringList proofread(const QWidget& window, bool translated) {
    QStringList faults;
    QStringList texts = textsOf(window);
    QStringList withMnemonics;
    for (const QWidget* const widget : window.findChildren<QWidget*>()) {
        const bool menu = qobject_cast<const QMenu*>(widget) != nullptr;
        if (!menu && (!widget->isVisible() || widget->window() != &window))
            continue;
        texts << textsOf(*widget);
        if (menu) {
            faults << clashesAmong(entriesOf(*widget));
            continue;
        }
        faults << faultsOfLayout(*widget);
        if (qobject_cast<const QMenuBar*>(widget) != nullptr)
            withMnemonics << entriesOf(*widget);
        else if (qobject_cast<const QToolButton*>(widget) == nullptr)
            withMnemonics << widget->property("text").toString();
    }
    faults << clashesAmong(withMnemonics);
    for (const QString& text : std::as_const(texts)) {
        if (translated && hasEnglish(text))
            faults << "English: " + text;
    }
    return faults;
}

} // namespace inarow::test
