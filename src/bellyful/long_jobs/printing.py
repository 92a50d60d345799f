"""A draft as something to print."""

import bellyful
from bellyful.language.catalogues import speaking
from bellyful.long_jobs.desk import Desk
from bellyful.long_jobs.orders import Printing
from bellyful.printing.document import make_pdf
from bellyful.printing.options import Options


def print_out(order: Printing, desk: Desk) -> None:
    draft = order.draft
    with speaking(order.language):
        game = bellyful.load(draft.game, draft.players, draft.variants, draft.pack, language=order.language)
        document = make_pdf(game, Options(order.paper, order.low_ink, order.backs, order.rules))
    desk.save(f"{draft.game}.pdf", document.pdf)
    desk.tell({"result": {"pages": document.pages, "warnings": document.warnings}})
