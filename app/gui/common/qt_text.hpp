#pragma once

#include <QString>

#include <string>

namespace kansosen::gui {

inline QString qt(const std::string& utf8) {
    return QString::fromStdString(utf8);
}

} // namespace kansosen::gui
