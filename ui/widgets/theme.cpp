#include "ui/widgets/theme.hpp"

#include "ui/board/board_look.hpp"

#include <QApplication>
#include <QFile>
#include <QStyleHints>

namespace inarow {
namespace {

QPalette paletteOf(const ThemeColours& colours) {
    QPalette palette(colours.panel, colours.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.faint);
    }
    palette.setColor(QPalette::Base, colours.panel);
    palette.setColor(QPalette::AlternateBase, colours.hover);
    palette.setColor(QPalette::PlaceholderText, colours.quiet);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.onAccent);
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

QString styleSheetOf(const ThemeColours& colours) {
    QFile file(QStringLiteral(":/window.qss"));
    QString sheet = file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"@window", colours.window}, {"@panel", colours.panel},       {"@hover", colours.hover},
        {"@line", colours.line},     {"@edge", colours.edge},         {"@text", colours.text},
        {"@quiet", colours.quiet},   {"@faint", colours.faint},       {"@accent", colours.accent},
        {"@tint", colours.tint},     {"@onAccent", colours.onAccent}, {"@danger", colours.danger}};
    for (const auto& [name, colour] : names)
        sheet.replace(QLatin1String(name), colour.name());
    return sheet;
}

} // namespace

const ThemeColours& themeColours(bool dark) {
    static const ThemeColours day{.window = 0xF3F3F1,
                                  .panel = 0xFFFFFF,
                                  .hover = 0xE8E9E8,
                                  .line = 0xDADCDF,
                                  .edge = 0x7E838C,
                                  .text = 0x1D2026,
                                  .quiet = 0x5C626C,
                                  .faint = 0x9CA1A9,
                                  .accent = 0x0068A5,
                                  .onAccent = 0xFFFFFF,
                                  .tint = 0xE0EEF8,
                                  .danger = 0xB3261E};
    static const ThemeColours night{.window = 0x1A1C20,
                                    .panel = 0x25282E,
                                    .hover = 0x31353D,
                                    .line = 0x3A3E47,
                                    .edge = 0x7F8692,
                                    .text = 0xE9EAEE,
                                    .quiet = 0xA6ACB7,
                                    .faint = 0x686E79,
                                    .accent = 0x62B8EE,
                                    .onAccent = 0x0B1B27,
                                    .tint = 0x263B4C,
                                    .danger = 0xFF9A8C};
    return dark ? night : day;
}

const ThemeColours& themeColours() {
    return themeColours(themeIsDark());
}

ThemeFollower::ThemeFollower(const Settings& settings, QObject* parent)
    : QObject(parent), settings_(settings), systemDark_(themeIsDark()) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            [this](Qt::ColorScheme scheme) { setSystemDark(scheme == Qt::ColorScheme::Dark); });
#endif
    QApplication::setStyle(QStringLiteral("Fusion"));
    connect(&settings, &Settings::changed, this, &ThemeFollower::apply);
    apply();
}

ThemeFollower::~ThemeFollower() {
    QApplication::setPalette(systemPalette_);
}

void ThemeFollower::setSystemDark(bool dark) {
    systemDark_ = dark;
    apply();
}

void ThemeFollower::apply() {
    const bool dark =
        settings_->theme == Theme::System ? systemDark_ : settings_->theme == Theme::Dark;
    if (std::exchange(applied_, dark) == dark)
        return;
    QApplication::setPalette(paletteOf(themeColours(dark)));
    qApp->setStyleSheet(styleSheetOf(themeColours(dark)));
}

} // namespace inarow
