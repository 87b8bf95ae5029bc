title: 'INTRO8: sampling distributions and the central limit theorem'
problems: [four-houses, parcel-van, library-cards]
