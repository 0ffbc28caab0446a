"""A diagram's `id` as a label.

A label of Sphinx's must be unique in the project, but an id only in its page. So the label is `page#id`, and a
reference to the bare id is pointed at it.
"""

from collections import defaultdict
from typing import Any

from docutils import nodes
from sphinx import addnodes
from sphinx.transforms.post_transforms import SphinxPostTransform
from sphinx.util import logging

log = logging.getLogger(__name__)

SEPARATOR = "#"


def name_target(document: nodes.document, name: str) -> nodes.target:
    """The same as a label above the figure."""
    target = nodes.target(names=[nodes.fully_normalize_name(name)])
    document.note_explicit_target(target)
    return target


def id_target(document: nodes.document, docname: str, diagram_id: str, is_anchored: bool) -> nodes.target:
    """`is_anchored` says that the figure's HTML has the id already, so the target must take another."""
    # Links from elsewhere use the id as it was written. References use the last, which every format allows.
    anchors = [] if is_anchored else dict.fromkeys([diagram_id, nodes.make_id(diagram_id)])
    target = nodes.target(
        ids=[anchor for anchor in anchors if anchor and anchor not in document.ids],
        names=[nodes.fully_normalize_name(f"{docname}{SEPARATOR}{diagram_id}")],
    )
    document.note_explicit_target(target)
    return target


class IdResolver(SphinxPostTransform):
    # Before MyST and Sphinx resolve references.
    default_priority = 5

    def run(self, **_: Any) -> None:
        labels = self.env.domaindata["std"]["anonlabels"]
        unresolved = [
            reference
            for reference in self.document.findall(addnodes.pending_xref)
            if self._takes_label(reference) and reference["reftarget"].lower() not in labels
        ]
        if not unresolved:
            return
        labels_by_id = defaultdict(list)
        for label in labels:
            if SEPARATOR in label:
                _page, _separator, diagram_id = label.rpartition(SEPARATOR)
                labels_by_id[diagram_id].append(label)
        for reference in unresolved:
            if candidates := labels_by_id.get(reference["reftarget"].lower()):
                reference["reftarget"] = _choose(reference, sorted(candidates))

    def _takes_label(self, reference: addnodes.pending_xref) -> bool:
        if reference.get("reftype") == "myst":
            return reference.get("refdomain") != "doc" and reference["reftarget"] not in self.env.found_docs
        return reference.get("refdomain") == "std" and reference["reftype"] in ("ref", "numref")


def _choose(reference: addnodes.pending_xref, labels: list[str]) -> str:
    on_this_page = f"{reference.get('refdoc')}{SEPARATOR}{reference['reftarget']}".lower()
    if on_this_page in labels:
        return on_this_page
    if len(labels) > 1:
        message = "several pages have a diagram with the id `%s` (refer to one of %s)"
        log.warning(message, reference["reftarget"], ", ".join(labels), location=reference, type="hexboard")
    return labels[0]
