
staff:
  - {name: Imogen Teach, role: instructor}
  - {name: Tobias Marker, role: ta}
sets:
  whw10:
    due: {{ last_due }}
