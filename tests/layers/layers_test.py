import tempfile
import unittest
from pathlib import Path

from layers import faults_in

HEADERS = ["framework/core/play/a.hpp", "framework/core/review/a.hpp", "framework/core/base/a.hpp",
           "app/gui/shell/a.hpp"]


def faults_with(source, include):
    with tempfile.TemporaryDirectory() as folder:
        for name, text in {**dict.fromkeys(HEADERS, ""), source: f"#include {include}"}.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_text(text)
        return list(faults_in(Path(folder)))


class Layers(unittest.TestCase):
    def test_the_project_keeps_the_order(self):
        root = Path(__file__).parents[2]
        self.assertTrue((root / "framework/core/base").is_dir())
        self.assertEqual("", "\n".join(faults_in(root)))

    def test_an_include_from_below_passes(self):
        self.assertEqual([], faults_with("framework/core/history/b.cpp", '"core/base/a.hpp"'))

    def test_each_kind_of_breach_is_found(self):
        for source, include in [
            ("framework/core/history/b.cpp", '"core/review/a.hpp"'),
            ("framework/core/history/b.cpp", '"../review/a.hpp"'),
            ("framework/core/review/b.cpp", '"core/play/a.hpp"'),
            ("framework/core/play/b.cpp", "<QString>"),
            ("framework/core/play/b.cpp", '"gui/shell/a.hpp"'),
            ("framework/core/misc/b.cpp", "<string>"),
            ("app/gui/review/b.cpp", '"gui/shell/a.hpp"'),
            ("plugins/ai/b.cpp", '"core/base/a.hpp"'),
        ]:
            with self.subTest(source=source, include=include):
                self.assertEqual(1, len(faults_with(source, include)))


if __name__ == "__main__":
    unittest.main()
