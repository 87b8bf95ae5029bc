title: 'INTRO8: sampling distributions'
problems: [four-houses, parcel-van, library-cards]
