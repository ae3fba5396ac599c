# The back of a deck that names none.
layouts:
  - id: card-backs
    scales-from: poker
    parts:
      - {id: ground, shape: rect, fill: "{card.tint}", bleed: true, low-ink: drop}
      - {id: frame, shape: rect, safe: true, left: 1, right: 1, top: 1, bottom: 1, stroke: accent,
         stroke-width: 0.6, radius: 3}
      - {id: inner-frame, shape: rect, safe: true, left: 2.4, right: 2.4, top: 2.4, bottom: 2.4,
         stroke: accent, stroke-width: 0.2, radius: 2}
      - safe: true
        left: 6
        right: 6
        top: 6
        bottom: 6
        gap: 4
        valign: centre
        column:
          - {id: ornament, picture: rosette, value: "{card.deck}", fill: "{card.tint}", max-height: 44}
          - {id: title, text: "{card.deck}", height: auto, font: display, size: 19, leading: 1.05,
             align: centre, against: "{card.tint}"}
