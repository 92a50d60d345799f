// A side to a page, as singles.py describes.
#import "template.typ": data, fonts, ink, lay
#let bleed = data.bleed * 1mm

#set document(title: data.title, description: data.credits, author: "Bellyful", date: none)
#set text(font: fonts.text, fill: ink, hyphenate: false)

#for (number, (side, width, height)) in data.pages.enumerate() {
  page(width: width * 1mm + 2 * bleed, height: height * 1mm + 2 * bleed, margin: bleed, {
    lay((side, 0, 0))
    if number == 0 { context [#metadata((pages: counter(page).final().first())) <report>] }
  })
}
