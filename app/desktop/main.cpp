#include "game_options.hpp"
#include "main_window.hpp"
#include "theme.hpp"

#include <QApplication>
#include <QCommandLineParser>

#include <iostream>

int main(int argc, char** argv) {
    using namespace inarow;

    QCoreApplication::setApplicationName(QStringLiteral("inarow"));
    QCoreApplication::setApplicationVersion(QStringLiteral(INAROW_VERSION));
    QGuiApplication::setApplicationDisplayName(QStringLiteral("In a Row"));
    const QApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    addGameOptions(parser);
    parser.process(application);
    const GameOptions options = readGameOptions(parser);
    if (!options.error.isEmpty()) {
        std::cerr << options.error.toStdString() << '\n';
        return 1;
    }

    Settings settings;
    const ThemeFollower theme(settings);
    GameModel model;
    Match match(model);
    match.start({.spec = options.spec});
    MainWindow window(match, settings);
    window.show();
    return QApplication::exec();
}
