"""Prints C++ that uses each expression of a .natvis file, so that a compiler finds a name that is gone."""

import re
import sys
from xml.etree import ElementTree


def expressions(view):
    for element in view.iter():
        if "Condition" in element.attrib:
            yield element.attrib["Condition"]
        text = (element.text or "").strip()
        if element.tag.endswith("DisplayString"):
            # {expression} or {expression,format}. A doubled brace is only text.
            yield from re.findall(r"\{([^{},]+)[^{}]*\}", text.replace("{{", ""))
        elif text:
            yield text


print("#include <wary/crowd.hpp>\n#include <wary/wary.hpp>")
for number, view in enumerate(ElementTree.parse(sys.argv[1]).getroot()):
    instance = view.attrib["Name"].replace("<*", "<glm::vec3").replace(",*", ",4")
    uses = "".join(f"(void)({each.replace('$T1', 'glm::vec3')}); " for each in expressions(view))
    print(f"struct View{number} : {instance} {{ void use() {{ {uses}}} }};")
